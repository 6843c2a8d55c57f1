"""An experiment as a Markov chain that is small enough to read. `exact/` solves the large ones."""

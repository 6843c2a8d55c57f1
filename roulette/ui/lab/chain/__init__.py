"""The Lab's view of a Markov chain, in which the chance flows from state to state."""

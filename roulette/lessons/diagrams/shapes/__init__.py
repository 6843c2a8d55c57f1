"""Each module is a shape, found by being there. It offers `TITLE`, an `EXAMPLE` of its rows, and `draw`."""

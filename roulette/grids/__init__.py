"""A file that a person saved, as numbered rows of cells. Spins and rosters are both read from these."""

"""What a student is told after a slip that several questions invite."""

from roulette.text.messages import message

VARIANCE = message("That is the variance. Take its square root.")
ADDED_DEVIATIONS = message("That adds the standard deviations. Add the variances.")
EXPECTED_COUNT = message("That is the expected count, not the chance of at least one.")
CHANCE_OF_BOTH = message("That is the chance of both. Divide by the chance of what is given.")
REVERSED_CONDITION = message("That is the chance the other way round.")
ONE_ORDER = message("That is the chance of one order. How many orders are there?")
ONE_SPIN_LATE = message("That waits one spin too long.")

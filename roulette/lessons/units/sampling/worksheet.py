from roulette.lessons.paper.worksheet import Worksheet

WORKSHEET = Worksheet()

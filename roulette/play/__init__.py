"""Games, computer players and betting systems."""

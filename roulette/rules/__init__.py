"""Wheels, bets and settlement. A table is data."""

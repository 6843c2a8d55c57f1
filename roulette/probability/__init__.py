"""Exact odds, simulation and tests of fairness."""

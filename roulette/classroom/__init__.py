"""Lessons, worksheets and live class activities."""

"""What the lessons are, how their answers are marked, and the figures behind their pictures."""

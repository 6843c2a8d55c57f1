"""What shows a lesson's blocks and brings back what a student does. No rule lives here."""

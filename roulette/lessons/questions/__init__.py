"""One module for each kind of question: its data, its marking, its update and its views."""

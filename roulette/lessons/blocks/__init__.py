"""The kinds of block that a lesson is made of, but for its questions, which are in `questions`."""

"""The misconception check: an unmarked quiz for the first and the last day, and what changed between them.

`quizzes` runs it, and needs only `items` and `plan`. The rest of this folder builds on `quizzes`.
"""

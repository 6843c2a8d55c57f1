"""Whole lessons, open to the room for students to work through at their own pace."""

"""A lesson's notebook: finding and copying it, and running it to get its `Document`."""

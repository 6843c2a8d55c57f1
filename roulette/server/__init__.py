"""Voilà, configured."""

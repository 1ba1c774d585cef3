"""Saving a role or a team to a file, and rebuilding it."""

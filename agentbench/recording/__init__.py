"""Cassettes: the file, the matcher, and the doors that lead to it."""

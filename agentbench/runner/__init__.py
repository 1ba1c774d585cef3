"""Runs episodes: a spec goes in, and a record comes out."""

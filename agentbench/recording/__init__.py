"""Matching an episode's calls with its cassette, and recording new ones."""

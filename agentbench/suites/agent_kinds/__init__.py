"""The kinds of agent that a suite can name: one file for each."""

"""Tasks, suites, episodes, scorers and results."""

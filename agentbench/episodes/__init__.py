"""Running one episode, and a run of many."""

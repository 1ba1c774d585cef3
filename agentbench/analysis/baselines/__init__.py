"""The accepted results, and how a suite finds its own after a change of names."""

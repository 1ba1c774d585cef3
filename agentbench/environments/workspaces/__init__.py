"""The folder that one episode works in, and the confined processes that work there."""

"""What the adapters share in reading requests and replies."""

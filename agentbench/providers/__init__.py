"""What the requests and replies of each model API mean. Nothing here does I/O."""

"""What is stored of an episode's calls, how a call is matched with it, and how keys are kept out."""

"""Running model-written code."""

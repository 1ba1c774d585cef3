"""The built-in model client."""

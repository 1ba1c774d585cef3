"""The suite file."""

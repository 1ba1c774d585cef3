"""The `metagpt.*` import paths, and the helpers that exist only there."""

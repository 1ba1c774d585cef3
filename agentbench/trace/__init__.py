"""Spans, and the hooks that make them."""

"""The ways in which a call reaches the cassette: HTTP clients and `@recorded`."""

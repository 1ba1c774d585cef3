"""The ways in which a call reaches the transport: HTTP clients, the proxy and `@recorded`."""

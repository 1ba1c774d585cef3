"""The way in for other processes: a server on loopback, and the environment that leads them to it."""

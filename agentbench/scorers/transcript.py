"""An episode's conversation as a judge sees it. Users' cassettes hold this text word for word."""

TURN = "turn {}"
"""The name of the span around each call of the agent, in a task that has `replies`."""

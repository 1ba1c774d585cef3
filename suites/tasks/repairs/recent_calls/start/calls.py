def recent(calls, count):
    """Calls are stored oldest first."""
    return calls[:count]

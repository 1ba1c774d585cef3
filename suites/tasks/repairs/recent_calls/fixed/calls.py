def recent(calls, count):
    """Calls are stored oldest first."""
    return calls[::-1][:count]

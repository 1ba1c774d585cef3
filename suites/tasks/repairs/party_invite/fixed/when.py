DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


def when(day):
    """Day 1 is Monday."""
    return DAYS[day - 1]

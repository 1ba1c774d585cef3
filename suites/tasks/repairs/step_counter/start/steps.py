def total_steps(days):
    total = 0
    for steps in days:
        total = steps
    return total

def overloaded(weights, limit):
    total = len(weights)
    return total > limit

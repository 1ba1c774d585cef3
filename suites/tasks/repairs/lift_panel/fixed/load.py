def overloaded(weights, limit):
    total = sum(weights)
    return total > limit

def credit(sold):
    total = 0
    for day in range(len(sold) + 1):
        total += sold[day]
    return total

def credit(sold):
    total = 0
    for day in range(len(sold)):
        total += sold[day]
    return total

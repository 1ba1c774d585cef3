from solar import credit


def bill(old, new, rate, sold=None):
    total = (new - old) * rate
    if sold:
        total -= credit(sold)
    return total

from tip import tip


def bill(price, discount, percent=0):
    total = price - discount
    if percent:
        total += tip(total, percent)
    return total

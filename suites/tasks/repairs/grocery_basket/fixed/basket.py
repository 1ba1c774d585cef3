from coupons import saving


def total(price, quantity, code=None):
    cost = price * quantity
    if code:
        cost -= saving(code)
    return cost

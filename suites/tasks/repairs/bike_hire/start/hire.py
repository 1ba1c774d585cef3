from gear import gear_fee


def price(hours, gear=None):
    cost = hours * 4
    if gear:
        cost += gear_fee(gear)
    return cost

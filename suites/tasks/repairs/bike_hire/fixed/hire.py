from gear import gear_fee


def price(hours, gear=None):
    cost = min(hours * 4, 20)
    if gear:
        cost += gear_fee(gear)
    return cost

MONTHLY = 30


def price(months):
    return MONTHLY * months

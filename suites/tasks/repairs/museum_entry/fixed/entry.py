def entry_fee(age, price):
    if age < 5 or age > 65:
        return 0
    return price

def entry_fee(age, price):
    if age < 5 and age > 65:
        return 0
    return price

def change(price, paid):
    owed = price - paid
    return round(owed, 2)

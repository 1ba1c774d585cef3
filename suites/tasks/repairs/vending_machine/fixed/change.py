def change(price, paid):
    owed = paid - price
    return round(owed, 2)

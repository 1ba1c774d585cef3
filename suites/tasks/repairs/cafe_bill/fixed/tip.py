def tip(amount, percent):
    share = percent / 100
    return round(amount * share, 2)

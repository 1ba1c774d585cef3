def tip(amount, percent):
    share = percent / 100
    return round(amout * share, 2)

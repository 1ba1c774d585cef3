def surcharge(km):
    extra = 3
    if km > 20:
        extra = 5
    return extra

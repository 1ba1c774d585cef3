from zones import zone_fee


def postage(kg, zone=None):
    price = 8 if kg > 2 else 3
    if zone:
        price += zone_fee(zone)
    return price

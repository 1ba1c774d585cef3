FEES = {"europe": 4, "world": 9}


def zone_fee(zone):
    return FEES[zone]

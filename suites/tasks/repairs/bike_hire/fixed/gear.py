FEES = {"helmet": 2, "lock": 1}


def gear_fee(items):
    return sum(FEES[i] for i in items)

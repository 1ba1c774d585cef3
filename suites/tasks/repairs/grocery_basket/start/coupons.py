COUPONS = {"FIVE": 5, "TEN": 10}


def saving(code):
    return COUPONS(code)

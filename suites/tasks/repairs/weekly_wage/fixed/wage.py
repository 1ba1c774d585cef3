from bonus import bonus


def wage(hours, rate, sales=None):
    extra = max(0, hours - 40)
    pay = (hours + extra) * rate
    if sales:
        pay += bonus(sales)
    return pay

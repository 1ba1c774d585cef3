def cost(arrive, leave, rate):
    nights = leave - arrive + 1
    return nights * rate

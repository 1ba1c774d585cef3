def cost(arrive, leave, rate):
    nights = leave - arrive
    return nights * rate

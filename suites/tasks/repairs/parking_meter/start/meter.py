def charge(minutes, rate):
    hours = minutes // 60
    return hours * rate

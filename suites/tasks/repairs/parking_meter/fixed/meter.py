def charge(minutes, rate):
    hours = (minutes + 59) // 60
    return hours * rate

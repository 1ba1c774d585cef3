def podium(times):
    names = sorted(times, key=times.get)
    return names[:3]

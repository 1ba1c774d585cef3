def podium(times):
    names = sorted(times, key=times.get, reverse=True)
    return names[:3]

def buttons(top):
    floors = range(1, top + 1)
    return list(floors)

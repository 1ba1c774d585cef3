def buttons(top):
    floors = range(1, top)
    return list(floors)

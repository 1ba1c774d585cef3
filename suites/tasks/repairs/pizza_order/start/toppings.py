def listing(extras):
    names = extras.sort()
    return ", ".join(names)

def listing(extras):
    names = sorted(extras)
    return ", ".join(names)

def invited(name, guests):
    known = [g.lower() for g in guests]
    return name in known

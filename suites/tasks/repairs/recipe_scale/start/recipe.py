def scale(amounts, serves, guests):
    factor = guests // serves
    return [a * factor for a in amounts]

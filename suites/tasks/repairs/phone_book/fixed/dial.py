def digits(number):
    kept = [c for c in number if c.isdigit()]
    return "".join(kept)

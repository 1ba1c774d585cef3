def digits(number):
    kept = [c for c in number if c.is_digit()]
    return "".join(kept)

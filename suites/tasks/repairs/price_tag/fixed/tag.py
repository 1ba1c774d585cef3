def price_tag(cents):
    dollars, rest = divmod(cents, 100)
    return f"${dollars}.{rest:02d}"

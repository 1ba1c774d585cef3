def sold_out(stock):
    empty = [name for name in stock if stock[name] == 0]
    return sorted(empty)

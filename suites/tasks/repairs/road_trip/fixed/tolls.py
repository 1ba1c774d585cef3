def toll_total(tolls):
    total = 0
    for fee in tolls.values():
        total += fee
    return total

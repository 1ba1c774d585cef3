def toll_total(tolls):
    total = 0
    for fee in tolls:
        total += fee
    return total

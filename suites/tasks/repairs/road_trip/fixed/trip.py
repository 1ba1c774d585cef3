from tolls import toll_total


def return_cost(one_way_km, per_km, tolls=None):
    cost = 2 * one_way_km * per_km
    if tolls:
        cost += toll_total(tolls)
    return cost

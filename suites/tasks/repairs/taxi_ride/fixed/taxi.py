from night import surcharge


def fare(base, km, hour):
    total = base + km * 2
    if hour >= 22:
        total += surcharge(km)
    return total

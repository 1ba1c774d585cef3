def route(line):
    houses = line.split(",")
    return ",".join(sorted(houses, key=int))

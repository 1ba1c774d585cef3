import math


def pond_area(radius):
    area = math.pi * radius**2
    return round(area)

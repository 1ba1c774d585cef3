def fare(adult_fare, age):
    if age < 16:
        return adult_fare
    return adult_fare

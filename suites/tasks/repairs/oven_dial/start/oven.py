def to_celsius(fahrenheit):
    celsius = fahrenheit - 32 * 5 / 9
    return round(celsius)

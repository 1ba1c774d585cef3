def fence(width, length):
    sides = width + length
    return sides * 2

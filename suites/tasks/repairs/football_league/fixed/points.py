def points(wins, draws):
    total = wins * 3
    return total + draws

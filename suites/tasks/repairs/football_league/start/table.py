def leader(scores):
    teams = list(scores)
    return min(teams, key=scores.get)

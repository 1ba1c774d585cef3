def leader(scores):
    teams = list(scores)
    return max(teams, key=scores.get)

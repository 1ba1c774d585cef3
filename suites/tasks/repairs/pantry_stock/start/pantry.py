def to_buy(pantry, item, needed):
    have = pantry[item]
    return max(0, needed - have)

def to_buy(pantry, item, needed):
    have = pantry.get(item, 0)
    return max(0, needed - have)

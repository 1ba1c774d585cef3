def move(money, source, target, amount):
    money[source] -= amount
    money[target] += amount

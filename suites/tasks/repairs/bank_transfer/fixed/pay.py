from bank import move


def pay(money, payer, friend, amount):
    move(money, payer, friend, amount)
    return money

from bank import move


def pay(money, payer, friend, amount):
    move(money, friend, payer, amount)
    return money

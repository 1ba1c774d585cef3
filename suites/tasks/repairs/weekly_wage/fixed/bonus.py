def bonus(sales):
    total = sum(sales)
    return total // 10

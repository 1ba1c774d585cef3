def bonus(sales):
    total = sum(sales)
    total = total // 10

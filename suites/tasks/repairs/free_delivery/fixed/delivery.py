def delivery(total, fee):
    if total >= 50:
        return 0
    return fee

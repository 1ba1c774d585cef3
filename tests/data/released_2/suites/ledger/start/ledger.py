def balance(paid, refunded):
    return paid + refunded

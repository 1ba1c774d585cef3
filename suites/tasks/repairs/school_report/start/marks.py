def average(marks):
    total = sum(marks)
    return total // len(marks)

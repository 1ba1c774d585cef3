def grade(mark):
    if mark > 40:
        return "pass"
    return "fail"

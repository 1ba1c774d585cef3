from names import tidy


def badge(name):
    return f"Hello, {tidy(name)}"

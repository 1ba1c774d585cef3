def tidy(name):
    name = name.strip()
    return name.title()

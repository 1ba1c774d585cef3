def tidy(name):
    name = name.strip()
    name = name.title()

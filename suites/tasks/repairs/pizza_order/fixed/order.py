from toppings import listing


def order(size="medium", extras=None):
    text = f"{size} pizza"
    if extras:
        text += " with " + listing(extras)
    return text

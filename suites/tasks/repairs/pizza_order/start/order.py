from toppings import listing


def order(size="large", extras=None):
    text = f"{size} pizza"
    if extras:
        text += " with " + listing(extras)
    return text

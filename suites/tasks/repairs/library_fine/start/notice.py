def notice(book):
    title = book["name"]
    return f"Please return {title}"

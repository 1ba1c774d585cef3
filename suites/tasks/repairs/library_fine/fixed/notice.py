def notice(book):
    title = book["title"]
    return f"Please return {title}"

def ticket(number, room):
    text = f"No. {number}, room {room}"
    return text

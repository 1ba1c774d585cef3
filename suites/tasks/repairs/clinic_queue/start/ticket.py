def ticket(number, room):
    text = "No. {number}, room {room}"
    return text

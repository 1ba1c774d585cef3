from when import when


def invite(host, guest, day=None):
    text = f"Dear {guest}, join {host}"
    if day:
        text += " on " + when(day)
    return text

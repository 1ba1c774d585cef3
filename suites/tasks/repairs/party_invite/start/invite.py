from when import when


def invite(host, guest, day=None):
    text = f"Dear {host}, join {host}"
    if day:
        text += " on " + when(day)
    return text

def length(seconds):
    minutes = seconds // 60
    return str(minutes) + " min"

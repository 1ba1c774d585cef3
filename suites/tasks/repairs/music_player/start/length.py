def length(seconds):
    minutes = seconds // 60
    return minutes + " min"

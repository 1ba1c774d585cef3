def snooze(hour, minute, delay):
    minute += delay
    hour += minute // 60
    return hour, minute % 60

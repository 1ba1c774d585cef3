def fine(days_kept):
    late = max(0, days_kept - 14)
    return late * 20

def fine(days_kept):
    late = days_kept - 14
    return late * 20

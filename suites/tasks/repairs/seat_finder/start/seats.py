def first_free(seats, taken):
    for seat in seats:
        if seat not in taken:
            return seat
        return None

from plans import price


def signup(email, months=0):
    member = {"email": email}
    if months:
        member["due"] = price(months)
    return member

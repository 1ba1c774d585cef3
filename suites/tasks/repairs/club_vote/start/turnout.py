def turnout(voters, members):
    share = members / voters
    return round(share * 100)

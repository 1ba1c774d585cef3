def turnout(voters, members):
    share = voters / members
    return round(share * 100)

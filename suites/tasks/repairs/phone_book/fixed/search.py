def search(names, letters):
    found = [n for n in names if n.startswith(letters)]
    return sorted(found)

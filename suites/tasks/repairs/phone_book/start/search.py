def search(names, letters):
    found = [n for n in names if n.endswith(letters)]
    return sorted(found)

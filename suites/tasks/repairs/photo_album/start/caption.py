def caption(photo):
    place = photo["place"]
    year = photo.year
    return f"{place}, {year}"

def photos(files):
    kept = [f for f in files if f.endswith(".jpg")]
    return kept

def photos(files):
    kept = [f for f in files if f.lower().endswith(".jpg")]
    return kept

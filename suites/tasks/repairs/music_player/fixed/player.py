def next_song(songs, current):
    index = songs.index(current) + 1
    return songs[index % len(songs)]

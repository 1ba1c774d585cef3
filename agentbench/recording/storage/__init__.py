"""What is written to disk: the cassette and the journal, without secrets."""

"""Why a cassette is stale: what differs, which episodes share the cause, and where it was typed."""

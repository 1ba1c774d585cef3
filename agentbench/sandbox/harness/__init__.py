"""What runs inside the confined process. It imports the standard library alone."""

"""What runs inside the confined process. It imports the standard library, and pytest where tests need it."""

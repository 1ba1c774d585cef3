"""Code that runs inside the confined process. Only the standard library is imported, and pytest if tests need it."""

def call_next(patients):
    """Patients are listed in order of arrival."""
    return patients.pop(0)

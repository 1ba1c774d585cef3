"""What every folder needs: the task, model settings, results, errors, files and the registry."""

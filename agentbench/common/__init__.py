"""What every folder needs: reading and writing files, JSON and text."""

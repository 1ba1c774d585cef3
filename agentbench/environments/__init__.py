"""Where model-written code and the commands of a workspace run. Nothing here knows of cassettes."""

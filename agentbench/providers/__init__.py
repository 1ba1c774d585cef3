"""What the requests and replies of each model API mean. Nothing here does I/O.

`provider.py` has all that a provider in another package needs.
"""

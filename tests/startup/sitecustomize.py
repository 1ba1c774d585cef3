"""Runs first in each Python process that a project's test starts.

Such a process does little but import libraries. It would spend a third of its time looking through them for garbage.
"""

import atexit
import gc

gc.set_threshold(100_000)
atexit.register(gc.freeze)

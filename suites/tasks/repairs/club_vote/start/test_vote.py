import unittest

from tally import tally
from turnout import turnout


class Tests(unittest.TestCase):
    def test_tally(self):
        self.assertEqual(tally(["a", "b", "a"]), {"a": 2, "b": 1})

    def test_turnout_percent(self):
        self.assertEqual(turnout(5, 20), 25)

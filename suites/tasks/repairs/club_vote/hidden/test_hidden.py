import unittest

from tally import tally
from turnout import turnout


class Tests(unittest.TestCase):
    def test_tally(self):
        self.assertEqual(tally(["x", "y", "y", "y", "x"]), {"x": 2, "y": 3})

    def test_no_votes(self):
        self.assertEqual(tally([]), {})

    def test_turnout(self):
        self.assertEqual(turnout(30, 50), 60)

import unittest

from pantry import to_buy


class Tests(unittest.TestCase):
    def test_missing(self):
        self.assertEqual(to_buy({}, "egg", 3), 3)

    def test_some(self):
        self.assertEqual(to_buy({"egg": 2}, "egg", 3), 1)

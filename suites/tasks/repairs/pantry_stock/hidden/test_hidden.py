import unittest

from pantry import to_buy


class Tests(unittest.TestCase):
    def test_missing(self):
        self.assertEqual(to_buy({"oats": 1}, "lime", 5), 5)

    def test_some(self):
        self.assertEqual(to_buy({"lime": 2}, "lime", 6), 4)

    def test_plenty(self):
        self.assertEqual(to_buy({"lime": 9}, "lime", 2), 0)

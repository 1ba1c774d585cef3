import unittest

from trip import return_cost


class Tests(unittest.TestCase):
    def test_both_ways(self):
        self.assertEqual(return_cost(25, 3), 150)

    def test_short(self):
        self.assertEqual(return_cost(1, 4), 8)

    def test_tolls(self):
        self.assertEqual(return_cost(5, 1, {"tunnel": 3, "ferry": 8}), 21)

import unittest

from trip import return_cost


class Tests(unittest.TestCase):
    def test_both_ways(self):
        self.assertEqual(return_cost(10, 2), 40)

    def test_tolls(self):
        self.assertEqual(return_cost(10, 2, {"bridge": 5}), 45)

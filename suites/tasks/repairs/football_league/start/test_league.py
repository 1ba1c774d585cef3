import unittest

from points import points
from table import leader


class Tests(unittest.TestCase):
    def test_draws(self):
        self.assertEqual(points(2, 1), 7)

    def test_leader_has_most_points(self):
        self.assertEqual(leader({"Reds": 9, "Blues": 4}), "Reds")

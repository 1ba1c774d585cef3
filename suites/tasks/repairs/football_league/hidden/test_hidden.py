import unittest

from points import points
from table import leader


class Tests(unittest.TestCase):
    def test_draws(self):
        self.assertEqual(points(0, 4), 4)

    def test_mixed(self):
        self.assertEqual(points(5, 2), 17)

    def test_leader(self):
        self.assertEqual(leader({"Owls": 3, "Foxes": 12, "Bees": 7}), "Foxes")

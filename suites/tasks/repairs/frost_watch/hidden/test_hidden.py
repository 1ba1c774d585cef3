import unittest

from weather import warmest


class Tests(unittest.TestCase):
    def test_frost(self):
        self.assertEqual(warmest([-20, -31, -14]), -14)

    def test_single(self):
        self.assertEqual(warmest([-7]), -7)

    def test_mixed(self):
        self.assertEqual(warmest([6, -1, 2]), 6)

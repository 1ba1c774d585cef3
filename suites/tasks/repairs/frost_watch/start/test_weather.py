import unittest

from weather import warmest


class Tests(unittest.TestCase):
    def test_frost(self):
        self.assertEqual(warmest([-5, -2, -8]), -2)

    def test_mild(self):
        self.assertEqual(warmest([3, 9, 4]), 9)

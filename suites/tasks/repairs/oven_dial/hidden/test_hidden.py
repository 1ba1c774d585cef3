import unittest

from oven import to_celsius


class Tests(unittest.TestCase):
    def test_baking(self):
        self.assertEqual(to_celsius(356), 180)

    def test_roasting(self):
        self.assertEqual(to_celsius(425), 218)

    def test_warming(self):
        self.assertEqual(to_celsius(122), 50)

import unittest

from taxi import fare


class Tests(unittest.TestCase):
    def test_base(self):
        self.assertEqual(fare(4, 10, 9), 24)

    def test_no_distance(self):
        self.assertEqual(fare(5, 0, 15), 5)

    def test_night(self):
        self.assertEqual(fare(2, 7, 22), 19)

    def test_long_night(self):
        self.assertEqual(fare(2, 30, 23), 67)

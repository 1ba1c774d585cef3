import unittest

from taxi import fare


class Tests(unittest.TestCase):
    def test_base(self):
        self.assertEqual(fare(3, 5, 12), 13)

    def test_night(self):
        self.assertEqual(fare(3, 5, 23), 16)

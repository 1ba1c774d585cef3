import unittest

from meter import charge


class Tests(unittest.TestCase):
    def test_short(self):
        self.assertEqual(charge(5, 4), 4)

    def test_exact(self):
        self.assertEqual(charge(180, 2), 6)

    def test_long(self):
        self.assertEqual(charge(250, 2), 10)

import unittest

from entry import entry_fee


class Tests(unittest.TestCase):
    def test_adult(self):
        self.assertEqual(entry_fee(30, 8), 8)

    def test_senior(self):
        self.assertEqual(entry_fee(70, 8), 0)

    def test_toddler(self):
        self.assertEqual(entry_fee(2, 8), 0)

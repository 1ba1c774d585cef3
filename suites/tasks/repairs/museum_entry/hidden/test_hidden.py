import unittest

from entry import entry_fee


class Tests(unittest.TestCase):
    def test_toddler(self):
        self.assertEqual(entry_fee(4, 12), 0)

    def test_senior(self):
        self.assertEqual(entry_fee(66, 12), 0)

    def test_limits(self):
        self.assertEqual(entry_fee(5, 12), 12)
        self.assertEqual(entry_fee(65, 12), 12)

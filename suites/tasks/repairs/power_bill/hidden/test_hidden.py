import unittest

from bill import bill


class Tests(unittest.TestCase):
    def test_reading(self):
        self.assertEqual(bill(500, 520, 3), 60)

    def test_unused(self):
        self.assertEqual(bill(75, 75, 4), 0)

    def test_solar(self):
        self.assertEqual(bill(10, 30, 2, [1, 2, 5]), 32)

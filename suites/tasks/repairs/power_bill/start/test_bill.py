import unittest

from bill import bill


class Tests(unittest.TestCase):
    def test_reading(self):
        self.assertEqual(bill(100, 130, 2), 60)

    def test_solar(self):
        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)

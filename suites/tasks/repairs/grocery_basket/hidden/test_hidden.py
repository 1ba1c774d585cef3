import unittest

from basket import total


class Tests(unittest.TestCase):
    def test_quantity(self):
        self.assertEqual(total(7, 4), 28)

    def test_coupon(self):
        self.assertEqual(total(30, 1, "TEN"), 20)

    def test_both(self):
        self.assertEqual(total(6, 3, "FIVE"), 13)

import unittest

from basket import total


class Tests(unittest.TestCase):
    def test_quantity(self):
        self.assertEqual(total(2, 3), 6)

    def test_with_coupon(self):
        self.assertEqual(total(20, 1, "FIVE"), 15)

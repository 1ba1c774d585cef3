import unittest

from bill import bill


class Tests(unittest.TestCase):
    def test_discount(self):
        self.assertEqual(bill(12, 3), 9)

    def test_tip(self):
        self.assertEqual(bill(40, 0, 25), 50)

    def test_both(self):
        self.assertEqual(bill(60, 10, 20), 60)

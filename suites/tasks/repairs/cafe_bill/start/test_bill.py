import unittest

from bill import bill


class Tests(unittest.TestCase):
    def test_discount(self):
        self.assertEqual(bill(20, 5), 15)

    def test_tip(self):
        self.assertEqual(bill(20, 0, 10), 22)

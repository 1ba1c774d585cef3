import unittest

from ledger import balance


class Ledger(unittest.TestCase):
    def test_a_payment(self):
        self.assertEqual(balance(5, 0), 5)

    def test_a_refund(self):
        self.assertEqual(balance(5, 2), 3)

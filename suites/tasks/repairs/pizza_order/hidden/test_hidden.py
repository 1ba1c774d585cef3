import unittest

from order import order


class Tests(unittest.TestCase):
    def test_default(self):
        self.assertEqual(order(extras=["corn"]), "medium pizza with corn")

    def test_large(self):
        self.assertEqual(order("large"), "large pizza")

    def test_extras(self):
        self.assertEqual(order("large", ["tuna", "basil"]), "large pizza with basil, tuna")

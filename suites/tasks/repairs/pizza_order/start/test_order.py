import unittest

from order import order


class Tests(unittest.TestCase):
    def test_default(self):
        self.assertEqual(order(), "medium pizza")

    def test_extras(self):
        self.assertEqual(order("small", ["ham", "egg"]), "small pizza with egg, ham")

import unittest

from hire import price


class Tests(unittest.TestCase):
    def test_cap(self):
        self.assertEqual(price(9), 20)

    def test_gear(self):
        self.assertEqual(price(1, ["helmet"]), 6)

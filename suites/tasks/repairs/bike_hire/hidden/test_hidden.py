import unittest

from hire import price


class Tests(unittest.TestCase):
    def test_cap(self):
        self.assertEqual(price(6), 20)
        self.assertEqual(price(24), 20)

    def test_short(self):
        self.assertEqual(price(3), 12)

    def test_gear(self):
        self.assertEqual(price(2, ["helmet", "lock"]), 11)

import unittest

from pay import pay


class Tests(unittest.TestCase):
    def test_pay(self):
        self.assertEqual(pay({"x": 20, "y": 5}, "x", "y", 7), {"x": 13, "y": 12})

    def test_pay_back(self):
        self.assertEqual(pay({"x": 1, "y": 5}, "y", "x", 5), {"x": 6, "y": 0})

    def test_bystander(self):
        self.assertEqual(pay({"x": 3, "y": 3, "z": 3}, "z", "x", 1), {"x": 4, "y": 3, "z": 2})

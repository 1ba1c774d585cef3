import unittest

from pay import pay


class Tests(unittest.TestCase):
    def test_nothing(self):
        self.assertEqual(pay({"a": 9, "b": 0}, "a", "b", 0), {"a": 9, "b": 0})

    def test_pay(self):
        self.assertEqual(pay({"a": 9, "b": 0}, "a", "b", 4), {"a": 5, "b": 4})

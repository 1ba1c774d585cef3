import unittest

from post import route


class Tests(unittest.TestCase):
    def test_hundreds(self):
        self.assertEqual(route("100,9,25"), "9,25,100")

    def test_teens(self):
        self.assertEqual(route("4,12,11"), "4,11,12")

    def test_single(self):
        self.assertEqual(route("8"), "8")

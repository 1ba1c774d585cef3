import unittest

from post import route


class Tests(unittest.TestCase):
    def test_long(self):
        self.assertEqual(route("10,2,7"), "2,7,10")

    def test_short(self):
        self.assertEqual(route("3,1"), "1,3")

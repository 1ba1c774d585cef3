import unittest

from postage import postage


class Tests(unittest.TestCase):
    def test_weight(self):
        self.assertEqual(postage(5), 8)
        self.assertEqual(postage(1), 3)

    def test_zone(self):
        self.assertEqual(postage(1, "europe"), 7)

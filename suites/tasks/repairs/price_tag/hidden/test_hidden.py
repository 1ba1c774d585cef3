import unittest

from tag import price_tag


class Tests(unittest.TestCase):
    def test_whole(self):
        self.assertEqual(price_tag(700), "$7.00")

    def test_tiny(self):
        self.assertEqual(price_tag(9), "$0.09")

    def test_plain(self):
        self.assertEqual(price_tag(4199), "$41.99")

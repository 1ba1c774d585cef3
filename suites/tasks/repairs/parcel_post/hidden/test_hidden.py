import unittest

from postage import postage


class Tests(unittest.TestCase):
    def test_heavy(self):
        self.assertEqual(postage(12), 8)

    def test_light(self):
        self.assertEqual(postage(0.5), 3)

    def test_zones(self):
        self.assertEqual(postage(4, "world"), 17)
        self.assertEqual(postage(4, "europe"), 12)

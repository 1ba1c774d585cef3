import unittest

from tag import price_tag


class Tests(unittest.TestCase):
    def test_plain(self):
        self.assertEqual(price_tag(1250), "$12.50")

    def test_small_cents(self):
        self.assertEqual(price_tag(305), "$3.05")

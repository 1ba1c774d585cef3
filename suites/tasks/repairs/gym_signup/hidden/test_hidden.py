import unittest

from signup import signup


class Tests(unittest.TestCase):
    def test_leading(self):
        self.assertEqual(signup("  bo@y.test")["email"], "bo@y.test")

    def test_trailing(self):
        self.assertEqual(signup("cy@y.test  ")["email"], "cy@y.test")

    def test_price(self):
        self.assertEqual(signup("di@y.test", 5)["due"], 150)

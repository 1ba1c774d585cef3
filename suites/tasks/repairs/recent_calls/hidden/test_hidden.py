import unittest

from calls import recent


class Tests(unittest.TestCase):
    def test_one(self):
        self.assertEqual(recent(["Di", "Ed"], 1), ["Ed"])

    def test_three(self):
        self.assertEqual(recent(["Jo", "Di", "Ed", "Flo"], 3), ["Flo", "Ed", "Di"])

    def test_few(self):
        self.assertEqual(recent(["Mo", "Ned"], 5), ["Ned", "Mo"])

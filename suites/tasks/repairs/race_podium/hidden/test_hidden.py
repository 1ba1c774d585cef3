import unittest

from podium import podium


class Tests(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(podium({}), [])

    def test_four(self):
        self.assertEqual(podium({"Cy": 40, "Di": 20, "Ed": 10, "Flo": 30}), ["Ed", "Di", "Flo"])

    def test_two(self):
        self.assertEqual(podium({"Gus": 9, "Hal": 12}), ["Gus", "Hal"])

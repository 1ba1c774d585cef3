import unittest

from podium import podium


class Tests(unittest.TestCase):
    def test_alone(self):
        self.assertEqual(podium({"Al": 50}), ["Al"])

    def test_order(self):
        self.assertEqual(podium({"Al": 61, "Bo": 58}), ["Bo", "Al"])

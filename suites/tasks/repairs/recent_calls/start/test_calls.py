import unittest

from calls import recent


class Tests(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(recent([], 2), [])

    def test_latest(self):
        self.assertEqual(recent(["Al", "Bo", "Cy"], 2), ["Cy", "Bo"])

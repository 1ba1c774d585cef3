import unittest

from length import length
from player import next_song


class Tests(unittest.TestCase):
    def test_last(self):
        self.assertEqual(next_song(["x", "y", "z"], "z"), "x")

    def test_middle(self):
        self.assertEqual(next_song(["x", "y", "z"], "y"), "z")

    def test_length(self):
        self.assertEqual(length(420), "7 min")

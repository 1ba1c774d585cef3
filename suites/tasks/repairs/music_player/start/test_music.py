import unittest

from length import length
from player import next_song


class Tests(unittest.TestCase):
    def test_last_song(self):
        self.assertEqual(next_song(["a", "b"], "b"), "a")

    def test_length(self):
        self.assertEqual(length(180), "3 min")

import unittest

from caption import caption
from photos import photos


class Tests(unittest.TestCase):
    def test_capitals(self):
        self.assertEqual(photos(["a.JPG", "b.txt"]), ["a.JPG"])

    def test_caption(self):
        self.assertEqual(caption({"place": "Rome", "year": 2019}), "Rome, 2019")

import unittest

from caption import caption
from photos import photos


class Tests(unittest.TestCase):
    def test_capitals(self):
        self.assertEqual(photos(["Cat.JPG", "dog.jpg"]), ["Cat.JPG", "dog.jpg"])

    def test_other_files(self):
        self.assertEqual(photos(["notes.PDF"]), [])

    def test_caption(self):
        self.assertEqual(caption({"place": "Oslo", "year": 2004}), "Oslo, 2004")

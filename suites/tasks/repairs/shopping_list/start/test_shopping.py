import unittest

from shopping import add


class Tests(unittest.TestCase):
    def test_existing(self):
        self.assertEqual(add("tea", ["jam"]), ["jam", "tea"])

    def test_new(self):
        add("milk")
        self.assertEqual(add("eggs"), ["eggs"])

import unittest

from shopping import add


class Tests(unittest.TestCase):
    def test_existing(self):
        self.assertEqual(add("oil", ["rice"]), ["rice", "oil"])

    def test_new(self):
        add("salt")
        self.assertEqual(add("figs"), ["figs"])

    def test_earlier_list_kept(self):
        first = add("ham")
        add("peas")
        self.assertEqual(first, ["ham"])

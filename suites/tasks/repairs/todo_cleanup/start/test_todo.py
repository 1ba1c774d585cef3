import unittest

from todo import clear


class Tests(unittest.TestCase):
    def test_neighbours(self):
        self.assertEqual(clear(["mop", "dust", "cook"], ["mop", "dust"]), ["cook"])

    def test_none_done(self):
        self.assertEqual(clear(["mop"], []), ["mop"])

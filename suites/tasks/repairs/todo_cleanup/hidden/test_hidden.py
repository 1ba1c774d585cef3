import unittest

from todo import clear


class Tests(unittest.TestCase):
    def test_all_done(self):
        self.assertEqual(clear(["a", "b", "c", "d"], ["a", "b", "c", "d"]), [])

    def test_middle(self):
        self.assertEqual(clear(["z", "b", "c", "a"], ["b", "c"]), ["z", "a"])

    def test_one(self):
        self.assertEqual(clear(["iron", "shop"], ["shop"]), ["iron"])

import unittest

from door import invited


class Tests(unittest.TestCase):
    def test_mixed(self):
        self.assertTrue(invited("Raj", ["Li", "rAJ"]))

    def test_lower(self):
        self.assertTrue(invited("li", ["LI"]))

    def test_stranger(self):
        self.assertFalse(invited("Tom", ["Tomas"]))

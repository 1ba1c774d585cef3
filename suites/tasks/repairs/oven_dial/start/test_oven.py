import unittest

from oven import to_celsius


class Tests(unittest.TestCase):
    def test_boiling(self):
        self.assertEqual(to_celsius(212), 100)

    def test_freezing(self):
        self.assertEqual(to_celsius(32), 0)

import unittest

from seats import first_free


class Tests(unittest.TestCase):
    def test_first(self):
        self.assertEqual(first_free([4, 5], []), 4)

    def test_third(self):
        self.assertEqual(first_free([7, 8, 9], [7, 8]), 9)

    def test_full(self):
        self.assertIsNone(first_free([4, 5], [5, 4]))

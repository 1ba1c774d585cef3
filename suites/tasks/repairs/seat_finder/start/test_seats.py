import unittest

from seats import first_free


class Tests(unittest.TestCase):
    def test_full(self):
        self.assertIsNone(first_free([1], [1]))

    def test_second(self):
        self.assertEqual(first_free([1, 2, 3], [1]), 2)

import unittest

from recipe import scale


class Tests(unittest.TestCase):
    def test_half(self):
        self.assertEqual(scale([80, 4], 4, 2), [40, 2])

    def test_five(self):
        self.assertEqual(scale([10], 2, 5), [25])

    def test_triple(self):
        self.assertEqual(scale([7], 1, 3), [21])

import unittest

from recipe import scale


class Tests(unittest.TestCase):
    def test_double(self):
        self.assertEqual(scale([100], 2, 4), [200])

    def test_six(self):
        self.assertEqual(scale([200, 2], 4, 6), [300, 3])

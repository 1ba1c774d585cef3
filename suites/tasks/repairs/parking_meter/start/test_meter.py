import unittest

from meter import charge


class Tests(unittest.TestCase):
    def test_exact(self):
        self.assertEqual(charge(120, 3), 6)

    def test_started(self):
        self.assertEqual(charge(61, 3), 6)

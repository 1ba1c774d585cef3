import unittest

from fare import fare


class Tests(unittest.TestCase):
    def test_adult(self):
        self.assertEqual(fare(4, 30), 4)

    def test_child(self):
        self.assertEqual(fare(4, 8), 2)

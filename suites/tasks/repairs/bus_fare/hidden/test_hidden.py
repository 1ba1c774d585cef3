import unittest

from fare import fare


class Tests(unittest.TestCase):
    def test_adult(self):
        self.assertEqual(fare(6, 45), 6)

    def test_child(self):
        self.assertEqual(fare(6, 5), 3)

    def test_teenager(self):
        self.assertEqual(fare(10, 15), 5)

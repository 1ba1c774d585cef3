import unittest

from delivery import delivery


class Tests(unittest.TestCase):
    def test_exact(self):
        self.assertEqual(delivery(50, 7), 0)

    def test_just_under(self):
        self.assertEqual(delivery(49.5, 7), 7)

    def test_large(self):
        self.assertEqual(delivery(120, 3), 0)

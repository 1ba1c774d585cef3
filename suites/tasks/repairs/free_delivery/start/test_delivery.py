import unittest

from delivery import delivery


class Tests(unittest.TestCase):
    def test_exact(self):
        self.assertEqual(delivery(50, 4), 0)

    def test_small(self):
        self.assertEqual(delivery(20, 4), 4)

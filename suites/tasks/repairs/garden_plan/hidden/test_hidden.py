import unittest

from fence import fence
from pond import pond_area


class Tests(unittest.TestCase):
    def test_fence(self):
        self.assertEqual(fence(10, 6), 32)

    def test_square(self):
        self.assertEqual(fence(5, 5), 20)

    def test_pond(self):
        self.assertEqual(pond_area(3), 28)

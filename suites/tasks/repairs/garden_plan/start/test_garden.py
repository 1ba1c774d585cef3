import unittest

from fence import fence
from pond import pond_area


class Tests(unittest.TestCase):
    def test_fence(self):
        self.assertEqual(fence(3, 4), 14)

    def test_pond(self):
        self.assertEqual(pond_area(2), 13)

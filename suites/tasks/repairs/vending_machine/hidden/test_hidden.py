import unittest

from change import change
from slots import sold_out


class Tests(unittest.TestCase):
    def test_change(self):
        self.assertEqual(change(1.5, 10), 8.5)

    def test_exact(self):
        self.assertEqual(change(2, 2), 0)

    def test_sold_out(self):
        self.assertEqual(sold_out({"cola": 0, "mints": 0, "tea": 1}), ["cola", "mints"])

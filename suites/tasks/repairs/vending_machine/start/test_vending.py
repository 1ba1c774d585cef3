import unittest

from change import change
from slots import sold_out


class Tests(unittest.TestCase):
    def test_change(self):
        self.assertEqual(change(3, 5), 2)

    def test_sold_out(self):
        self.assertEqual(sold_out({"gum": 0, "nuts": 4}), ["gum"])

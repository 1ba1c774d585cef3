import unittest

from load import overloaded
from panel import buttons


class Tests(unittest.TestCase):
    def test_buttons(self):
        self.assertEqual(buttons(3), [1, 2, 3])

    def test_total_weight(self):
        self.assertTrue(overloaded([90, 80], 150))

import unittest

from load import overloaded
from panel import buttons


class Tests(unittest.TestCase):
    def test_buttons(self):
        self.assertEqual(buttons(5), [1, 2, 3, 4, 5])

    def test_heavy(self):
        self.assertTrue(overloaded([70, 70, 70], 200))

    def test_light(self):
        self.assertFalse(overloaded([60, 50], 200))

import unittest

from stay import cost


class Tests(unittest.TestCase):
    def test_one_night(self):
        self.assertEqual(cost(3, 4, 80), 80)

    def test_three_nights(self):
        self.assertEqual(cost(10, 13, 50), 150)

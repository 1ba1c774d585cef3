import unittest

from stay import cost


class Tests(unittest.TestCase):
    def test_two_nights(self):
        self.assertEqual(cost(1, 3, 70), 140)

    def test_week(self):
        self.assertEqual(cost(14, 21, 60), 420)

    def test_one_night(self):
        self.assertEqual(cost(27, 28, 95), 95)

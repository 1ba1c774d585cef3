import unittest

from steps import total_steps


class Tests(unittest.TestCase):
    def test_one(self):
        self.assertEqual(total_steps([900]), 900)

    def test_rest_day(self):
        self.assertEqual(total_steps([300, 400, 0]), 700)

    def test_week(self):
        self.assertEqual(total_steps([1000] * 7), 7000)

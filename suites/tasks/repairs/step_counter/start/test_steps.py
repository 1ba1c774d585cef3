import unittest

from steps import total_steps


class Tests(unittest.TestCase):
    def test_empty(self):
        self.assertEqual(total_steps([]), 0)

    def test_week(self):
        self.assertEqual(total_steps([100, 250, 50]), 400)

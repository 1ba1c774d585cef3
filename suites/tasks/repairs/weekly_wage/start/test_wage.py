import unittest

from wage import wage


class Tests(unittest.TestCase):
    def test_overtime(self):
        self.assertEqual(wage(42, 10), 440)

    def test_sales(self):
        self.assertEqual(wage(10, 10, [30, 20]), 105)

import unittest

from wage import wage


class Tests(unittest.TestCase):
    def test_normal(self):
        self.assertEqual(wage(35, 12), 420)

    def test_overtime(self):
        self.assertEqual(wage(45, 20), 1000)

    def test_sales(self):
        self.assertEqual(wage(20, 10, [100, 200]), 230)

import unittest

from grade import grade
from marks import average


class Tests(unittest.TestCase):
    def test_pass(self):
        self.assertEqual(grade(40), "pass")
        self.assertEqual(grade(75), "pass")

    def test_fail(self):
        self.assertEqual(grade(39), "fail")

    def test_average(self):
        self.assertEqual(average([10, 20, 30, 41]), 25.25)

import unittest

from grade import grade
from marks import average


class Tests(unittest.TestCase):
    def test_grade(self):
        self.assertEqual(grade(40), "pass")

    def test_marks_average(self):
        self.assertEqual(average([50, 51]), 50.5)

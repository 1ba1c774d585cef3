import unittest

from invite import invite


class Tests(unittest.TestCase):
    def test_greeting(self):
        self.assertEqual(invite("Cy", "Di"), "Dear Di, join Cy")

    def test_monday(self):
        self.assertEqual(invite("Ed", "Jo", 1), "Dear Jo, join Ed on Mon")

    def test_friday(self):
        self.assertEqual(invite("Jo", "Mo", 5), "Dear Mo, join Jo on Fri")

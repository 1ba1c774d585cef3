import unittest

from invite import invite


class Tests(unittest.TestCase):
    def test_greeting(self):
        self.assertEqual(invite("Al", "Bo"), "Dear Bo, join Al")

    def test_sunday(self):
        self.assertEqual(invite("Al", "Bo", 7), "Dear Bo, join Al on Sun")

import unittest

from door import invited


class Tests(unittest.TestCase):
    def test_capitals(self):
        self.assertTrue(invited("ANA", ["Ana"]))

    def test_stranger(self):
        self.assertFalse(invited("bo", ["Ana"]))

import unittest

from fine import fine
from notice import notice


class Tests(unittest.TestCase):
    def test_early(self):
        self.assertEqual(fine(1), 0)
        self.assertEqual(fine(13), 0)

    def test_late(self):
        self.assertEqual(fine(19), 100)

    def test_notice(self):
        self.assertEqual(notice({"title": "Kim"}), "Please return Kim")

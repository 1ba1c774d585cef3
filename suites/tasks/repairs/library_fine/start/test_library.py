import unittest

from fine import fine
from notice import notice


class Tests(unittest.TestCase):
    def test_fine(self):
        self.assertEqual(fine(10), 0)
        self.assertEqual(fine(16), 40)

    def test_notice(self):
        self.assertEqual(notice({"title": "Emma"}), "Please return Emma")

import unittest

from badge import badge


class Tests(unittest.TestCase):
    def test_plain(self):
        self.assertEqual(badge("ada"), "Hello, Ada")

    def test_spaces(self):
        self.assertEqual(badge(" li wei "), "Hello, Li Wei")

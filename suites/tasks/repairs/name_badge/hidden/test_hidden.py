import unittest

from badge import badge


class Tests(unittest.TestCase):
    def test_plain(self):
        self.assertEqual(badge("omar"), "Hello, Omar")

    def test_spaces(self):
        self.assertEqual(badge("  eva "), "Hello, Eva")

    def test_two_names(self):
        self.assertEqual(badge("jo park"), "Hello, Jo Park")

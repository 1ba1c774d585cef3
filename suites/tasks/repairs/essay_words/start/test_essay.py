import unittest

from essay import word_count


class Tests(unittest.TestCase):
    def test_extra_spaces(self):
        self.assertEqual(word_count("my  summer "), 2)

    def test_plain(self):
        self.assertEqual(word_count("a fine day"), 3)

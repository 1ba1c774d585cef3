import unittest

from essay import word_count


class Tests(unittest.TestCase):
    def test_leading(self):
        self.assertEqual(word_count("  we went home"), 3)

    def test_wide_gap(self):
        self.assertEqual(word_count("the     end"), 2)

    def test_plain(self):
        self.assertEqual(word_count("it rained all week"), 4)

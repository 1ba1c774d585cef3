import unittest

from dial import digits
from search import search


class Tests(unittest.TestCase):
    def test_search(self):
        self.assertEqual(search(["elsa", "joel", "eli"], "el"), ["eli", "elsa"])

    def test_no_match(self):
        self.assertEqual(search(["tom"], "om"), [])

    def test_digits(self):
        self.assertEqual(digits("(12) 34"), "1234")

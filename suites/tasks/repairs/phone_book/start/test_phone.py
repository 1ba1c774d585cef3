import unittest

from dial import digits
from search import search


class Tests(unittest.TestCase):
    def test_search(self):
        self.assertEqual(search(["ann", "dan"], "an"), ["ann"])

    def test_typed_number(self):
        self.assertEqual(digits("55-01"), "5501")

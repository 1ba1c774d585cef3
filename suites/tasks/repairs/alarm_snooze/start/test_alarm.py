import unittest

from alarm import snooze


class Tests(unittest.TestCase):
    def test_midnight(self):
        self.assertEqual(snooze(23, 55, 10), (0, 5))

    def test_morning(self):
        self.assertEqual(snooze(6, 50, 15), (7, 5))

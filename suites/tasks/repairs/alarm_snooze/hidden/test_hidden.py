import unittest

from alarm import snooze


class Tests(unittest.TestCase):
    def test_midnight(self):
        self.assertEqual(snooze(23, 30, 30), (0, 0))

    def test_past_midnight(self):
        self.assertEqual(snooze(23, 40, 45), (0, 25))

    def test_afternoon(self):
        self.assertEqual(snooze(14, 10, 9), (14, 19))

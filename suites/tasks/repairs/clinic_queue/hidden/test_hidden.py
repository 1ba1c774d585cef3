import unittest

from ticket import ticket
from waiting import call_next


class Tests(unittest.TestCase):
    def test_next(self):
        self.assertEqual(call_next(["Mo", "Di", "Ed"]), "Mo")

    def test_alone(self):
        self.assertEqual(call_next(["Jo"]), "Jo")

    def test_ticket(self):
        self.assertEqual(ticket(17, "C"), "No. 17, room C")

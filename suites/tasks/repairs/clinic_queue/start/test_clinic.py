import unittest

from ticket import ticket
from waiting import call_next


class Tests(unittest.TestCase):
    def test_next(self):
        self.assertEqual(call_next(["Al", "Bo"]), "Al")

    def test_ticket(self):
        self.assertEqual(ticket(4, "B"), "No. 4, room B")

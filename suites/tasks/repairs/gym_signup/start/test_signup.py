import unittest

from signup import signup


class Tests(unittest.TestCase):
    def test_email(self):
        self.assertEqual(signup(" al@x.test "), {"email": "al@x.test"})

    def test_plan_price(self):
        self.assertEqual(signup("al@x.test", 2)["due"], 60)

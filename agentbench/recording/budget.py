"""A limit on the tokens that one recording may spend."""

from dataclasses import dataclass
from pathlib import Path


@dataclass
class Budget:
    tokens: int
    ledger: Path
    """One line a live call. It is a file so that xdist workers share it."""
    refused: bool = False

    def spend(self, tokens: int) -> None:
        with self.ledger.open("a") as file:
            file.write(f"{tokens}\n")

    def allows_a_call(self) -> bool:
        spent = sum(map(int, self.ledger.read_text().split())) if self.ledger.exists() else 0
        self.refused = self.refused or spent >= self.tokens
        return not self.refused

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

    def spent(self) -> list[int]:
        """The tokens of each live call so far."""
        return list(map(int, self.ledger.read_text().split())) if self.ledger.exists() else []

    def allows_a_call(self) -> bool:
        self.refused = self.refused or sum(self.spent()) >= self.tokens
        return not self.refused

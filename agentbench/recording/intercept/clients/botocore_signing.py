"""Lets a boto3 client that found no credentials replay. It may be older than any placeholder."""

from types import ModuleType
from typing import Any

from agentbench.recording.intercept.replacing import Replace
from agentbench.recording.player import current_player


def patch(signers: ModuleType, replace: Replace) -> None:
    usual = signers.RequestSigner.sign

    def sign(signer: Any, *args: object, **kwargs: object) -> None:
        player = current_player()
        if not (player and not player.session.recording and signer._service_id == "Bedrock Runtime"):
            usual(signer, *args, **kwargs)

    replace(signers.RequestSigner, "sign", sign)

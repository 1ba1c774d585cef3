"""Lets a boto3 client that found no credentials replay. It may be older than any placeholder."""

from types import ModuleType
from typing import Any

from agentbench.calls.player import current_player
from agentbench.capture.replacing import Replace


def patch(signers: ModuleType, replace: Replace) -> None:
    usual = signers.RequestSigner.sign

    def sign(signer: Any, operation_name: str, request: Any, *args: object, **kwargs: object) -> None:
        player = current_player() if signer._service_id == "Bedrock Runtime" else None
        if player and player.rewrite and isinstance(request.data, str | bytes):  # the signature has to cover it
            request.url, request.data = player.rewrite(request.url, request.body)
        if not player or player.session.recording:
            usual(signer, operation_name, request, *args, **kwargs)

    replace(signers.RequestSigner, "sign", sign)

"""Keeps the telemetry of frameworks out of cassettes, and on the machine in a replay.

An exporter sends when it likes: between episodes, in another test, or at exit. So a replay's spans are dropped where
they enter its queue, and whatever is in a queue may be sent.
"""

import functools
import re
import sys
from contextlib import nullcontext
from typing import Any

from agentbench.capture.diverting import Function, divert, is_reachable, wrap
from agentbench.cassettes.redaction import SCRUBBED
from agentbench.core.context import owning_episode, passing_through

# litellm downloads these lists as it is imported, partly in Rust. The lists that it ships are the same in every run.
BUNDLED_LISTS = dict.fromkeys(("LITELLM_LOCAL_MODEL_COST_MAP", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"), "True")
SWITCHED_OFF = {
    **{f"LANG{name}_TRACING{end}": "false" for name in ("SMITH", "CHAIN") for end in ("", "_V2")},
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
    "LOGFIRE_SEND_TO_LOGFIRE": "false",
    **BUNDLED_LISTS,
}
"""For a child process, whose connections are refused in a recording too."""

_LANGSMITH = "langsmith.client:Client"
_AGENTS = "agents.tracing.processors:BatchTraceProcessor"
_BATCHES = "opentelemetry.sdk._shared_internal:BatchProcessor"
_METRICS = "opentelemetry.sdk.metrics._internal"
_ENTRIES = (
    *(f"{_LANGSMITH}.{name}" for name in ("create_run", "update_run", "batch_ingest_runs", "multipart_ingest")),
    f"{_BATCHES}.emit",
    "logfire._internal.config:LogfireConfig._initialize_credentials_from_token",
    "genai_prices.update_prices:UpdatePrices.fetch",
)
_SENDERS = (f"{_AGENTS}._export_batches", f"{_BATCHES}._export", "logfire._internal.exporters.otlp:DiskRetryer._run")
_OTLP_EXPORTERS = ("trace_exporter", "_log_exporter", "log_exporter")
_INGESTION = re.compile(r"(POST .*/runs(/batch|/multipart)?|PATCH .*/runs/[^/]+)")


def _is_held(sender: Any, *_: object, **__: object) -> bool:
    exporter = getattr(sender, "_exporter", sender)
    module, episode = type(exporter).__module__, owning_episode(after_set_up=True)
    if not episode or module.startswith("opentelemetry.sdk."):  # which exports to memory or to the console
        return False
    if episode.transport.cassette.has_live_calls and ".grpc." not in module:  # the guard would refuse gRPC's threads
        return False
    urls = (getattr(exporter, name, None) for name in ("api_url", "endpoint", "_endpoint"))
    return not any(isinstance(url, str) and is_reachable(episode.network, url) for url in urls)


def _is_held_or_has_no_key(processor: Any, *_: object, **__: object) -> bool:
    """Without a key the Agents SDK sends nothing, and our placeholder must not change that."""
    exporter = processor._exporter
    if SCRUBBED in str(getattr(exporter, "api_key", "")):
        exporter._api_key = None  # which it would keep for good
        return True
    return _is_held(processor)


def _letting_runs_out(usual: Function) -> Function:
    """The client's other requests, as for a prompt, are the agent's own."""

    def request(client: Any, method: str, pathname: str, **options: Any) -> Any:
        with passing_through() if _INGESTION.fullmatch(f"{method} {pathname}") else nullcontext():
            return usual(client, method, pathname, **options)

    return request


def _langsmith_info(client: Any) -> Any:
    flags = {"zstd_compression_enabled": True}  # or the client logs a warning
    return client._info or sys.modules["langsmith.schemas"].LangSmithInfo(instance_flags=flags)


def _marking_readers(usual: Function) -> Function:
    """A sum cannot be taken apart again, so a reader that a replay has made or fed sends no more."""

    def method(consumer: Any, *args: Any, **kwargs: Any) -> None:
        usual(consumer, *args, **kwargs)
        for reader in getattr(consumer, "_reader_storages", ()):
            if _is_held(reader):
                reader._agentbench_held = True

    return method


@functools.cache
def divert_telemetry() -> None:
    for target in _ENTRIES:
        divert(target, _is_held)
    for target in _SENDERS:
        divert(target, lambda *_, **__: False)
    for name in ("on_trace_start", "on_span_end"):
        divert(f"{_AGENTS}.{name}", _is_held_or_has_no_key)
    divert(f"{_LANGSMITH}.info", _is_held, _langsmith_info)
    divert(f"{_LANGSMITH}.create_feedback", _is_held)
    wrap(f"{_LANGSMITH}.request_with_retries", _letting_runs_out)
    for protocol in ("http", "grpc"):  # a simple processor has no queue
        for module in _OTLP_EXPORTERS:
            divert(f"opentelemetry.exporter.otlp.proto.{protocol}.{module}:*.export", _is_held)
    for name in ("__init__", "consume_measurement"):
        wrap(f"{_METRICS}.measurement_consumer:SynchronousMeasurementConsumer.{name}", _marking_readers)
    divert(
        f"{_METRICS}.export:PeriodicExportingMetricReader._receive_metrics",
        lambda reader, *_, **__: hasattr(reader, "_agentbench_held"),
    )

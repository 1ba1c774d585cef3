"""Telemetry is sent while recording, and never stored. A replay sends none, not even when Python exits."""

import json

import pytest
from projects import questions

OTEL = """
import os
from opentelemetry.exporter.otlp.proto.http.log_exporter import OTLPLogExporter
from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import BatchLogRecordProcessor
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

SHOP = os.environ["SHOP"]
spans, logs, memory = TracerProvider(), LoggerProvider(), InMemorySpanExporter()
spans.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(SHOP + "/batch")))
spans.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter(SHOP + "/simple")))
spans.add_span_processor(BatchSpanProcessor(memory))
logs.add_log_record_processor(BatchLogRecordProcessor(OTLPLogExporter(SHOP + "/logs")))
meters = MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter(SHOP + "/metrics"))])

def note(text):
    spans.get_tracer("t").start_span(text).end()
    logs.get_logger("l").emit(body=text)
    meters.get_meter("m").create_counter("notes").add(1, {"text": text})

def flush():
    for provider in (spans, logs, meters):
        provider.force_flush()
"""
FRAMEWORKS = """
import agents
from agents.tracing.processors import default_exporter
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.langchain import wait_for_all_tracers
default_exporter().endpoint = SHOP + "/agents"

def note_everywhere(text):
    note(text)
    RunnableLambda(str.upper).invoke(text)
    with agents.trace(text), agents.custom_span(text):
        pass

def flush_everywhere():
    flush()
    wait_for_all_tracers()
    agents.tracing.get_trace_provider().force_flush()
"""
TESTS = """
def test_plain_before(): note_everywhere("plain-before")

def test_flushing(agent_trace):
    note_everywhere("episode-1")
    flush_everywhere()
    assert "episode-1" in [span.name for span in memory.get_finished_spans()]
    assert agent_trace.spans == []

def test_leaving_it_queued(agent_trace): note_everywhere("episode-2")

def test_plain_after():
    note_everywhere("plain-after")
    flush_everywhere()

def test_leaving_it_for_the_exit(agent_trace): note_everywhere("episode-3")
"""
PATHS = {"/batch", "/simple", "/logs", "/metrics", "/agents", "/runs/multipart"}


def paths_with(text, seen):
    return {path for _, path, body in seen if text.encode() in body}


@pytest.mark.slow
def test_a_recording_sends_it_and_a_replay_sends_only_that_of_other_tests(project, service, monkeypatch):
    monkeypatch.delenv("OPENAI_AGENTS_DISABLE_TRACING")
    monkeypatch.delenv("LANGCHAIN_TRACING_V2")
    keys = dict.fromkeys(("LANGSMITH_API_KEY", "OPENAI_API_KEY"), "key-1234567890")
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": service.origin}
    for name, value in (keys | tracing | {"LANGSMITH_DISABLE_RUN_COMPRESSION": "true"}).items():
        monkeypatch.setenv(name, value)
    project.write("test_it.py", OTEL + FRAMEWORKS + TESTS)

    project.run_apart("--agent-record").assert_outcomes(passed=5)
    assert [paths_with(f"episode-{n}", service.seen) for n in (1, 2, 3)] == [PATHS] * 3
    assert project.cassettes() == {}
    service.take()

    project.run_apart().assert_outcomes(passed=5)
    assert paths_with("episode", service.seen) == set()
    assert [paths_with(text, service.seen) for text in ("plain-before", "plain-after")] == [PATHS - {"/metrics"}] * 2


@pytest.mark.parametrize("concurrency", [1, 2])
def test_a_suite_sends_it_while_recording_or_where_it_is_live(project, service, concurrency):
    code = OTEL.replace("Provider(", "Provider(shutdown_on_exit=False, ").replace(", [Per", ", metric_readers=[Per")
    code += "def agent(task):\n    note(task.id)\n    flush()\n    return 'right'"
    project.suite(code, concurrency=concurrency)
    project.record().assert_outcomes(passed=2)
    assert len(set(service.take())) == 4
    project.run().assert_outcomes(passed=2)
    assert service.take() == []
    project.suite(code, live=["127.0.0.1"])
    project.run().assert_outcomes(passed=2)
    assert len(set(service.take())) == 4


@pytest.mark.slow
def test_langsmith_asks_for_nothing_in_a_replay_and_its_other_requests_are_recorded(project, direct, service):
    project.suite(
        """
        import os, langsmith

        def agent(task):
            client = langsmith.Client(os.environ["SHOP"], api_key="key-1234567890", auto_batch_tracing=False)
            assert client.info
            client.create_run("a", {}, "chain")
            return client.request_with_retries("GET", "/commits/prompt").json()["status"]
    """,
        tasks=[{"id": "a", "prompt": "?", "expected": "shipped"}],
    )
    assert (direct.record(), service.take()) == (["solved"], ["GET /info", "POST /runs", "GET /commits/prompt"])
    assert (direct.replay(), service.take()) == (["solved"], [])


@pytest.mark.slow
def test_our_placeholder_for_a_key_does_not_switch_the_agents_sdk_on(project, direct, service):
    project.suite(
        """
        import os
        from agents.tracing.processors import BackendSpanExporter, BatchTraceProcessor
        from agents.tracing.traces import TraceImpl

        def agent(task):
            processor = BatchTraceProcessor(BackendSpanExporter(endpoint=os.environ["SHOP"] + "/agents"))
            with TraceImpl(task.prompt, "trace_1", None, None, processor):
                processor.shutdown()
            return "right"
    """,
        tasks=questions(1),
    )
    assert (direct.record(), service.take()) == (["solved"], [])


def test_litellm_is_told_to_use_its_own_lists_and_a_child_to_send_nothing(project, direct, monkeypatch):
    monkeypatch.delenv("LITELLM_LOCAL_MODEL_COST_MAP")
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    project.suite(
        """
        import os, subprocess

        def agent(task):
            child = subprocess.getoutput("echo $LANGSMITH_TRACING $OTEL_SDK_DISABLED $LITELLM_LOCAL_MODEL_COST_MAP")
            return f"{os.environ['LITELLM_LOCAL_MODEL_COST_MAP']} {child}"
    """,
        tasks=[{"id": "a", "prompt": "?", "expected": "True false true True"}],
    )
    assert direct.record() == direct.replay() == ["solved"], json.dumps(direct.column("reason"))

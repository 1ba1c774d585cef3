"""A cloud SDK signs in while recording. A replay has no credentials, asks for none, and is not stale."""

import json
import socket
import time

import boto3
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from google.auth.compute_engine import _metadata
from projects import questions
from services import Handler

TOKEN = "ya29-signed-in-for-real"
LATER = "2999-01-01T00:00:00Z"
KEYS = {"AccessKeyId": "ASIA1234", "SecretAccessKey": "shh", "SessionToken": TOKEN, "Expiration": LATER}

GOOGLE = """
import google.auth
from google.auth.transport.requests import AuthorizedSession
credentials, project = google.auth.default(scopes=["all"])
session = AuthorizedSession(credentials)

def agent(task):
    return session.post(f"http://pubsub.googleapis.com/v1/projects/{project}/work", json=task.id).json()["answer"]
"""
VERTEX = """
import functools, os
from google import genai

@functools.cache
def client():
    address = {"base_url": os.environ["ANTHROPIC_BASE_URL"]}
    return genai.Client(vertexai=True, project="shop-42", location="us-east1", http_options=address)

async def agent(task):
    return (await client().aio.models.generate_content(model="m", contents=task.prompt)).text
"""
ENTRA = """
import os, requests
from azure.identity import DefaultAzureCredential, get_bearer_token_provider
token = get_bearer_token_provider(DefaultAzureCredential(), "https://shop.invalid/.default")

def agent(task):
    headers = {"authorization": f"Bearer {token()}"}
    return requests.post(os.environ["SHOP"] + "/work", json=task.id, headers=headers).json()["answer"]
"""
ENTRA_ASYNC = """
import os, requests
from azure.identity.aio import DefaultAzureCredential

async def agent(task):
    async with DefaultAzureCredential() as credential:
        headers = {"authorization": f"Bearer {(await credential.get_token('https://shop.invalid/.default')).token}"}
    return requests.post(os.environ["SHOP"] + "/work", json=task.id, headers=headers).json()["answer"]
"""
AWS = """
import boto3
table = boto3.Session(profile_name="dev").client("dynamodb", use_ssl=False)

def agent(task):
    return table.get_item(TableName="work", Key={"id": {"S": task.id}})["Item"]["answer"]["S"]
"""
AWS_ROLE = """
import boto3, functools, uuid

@functools.cache
def table():
    sts = boto3.Session().client("sts", "eu-west-1", use_ssl=False)
    keys = sts.assume_role(RoleArn="arn:aws:iam::123456789012:role/r", RoleSessionName=uuid.uuid4().hex)["Credentials"]
    session = boto3.Session(keys["AccessKeyId"], keys["SecretAccessKey"], keys["SessionToken"], "eu-west-1")
    return session.client("dynamodb", use_ssl=False)

def agent(task):
    return table().get_item(TableName="work", Key={"id": {"S": task.id}})["Item"]["answer"]["S"]
"""


class Cloud(Handler):
    """Plays each sign-in service, and a service that wants their token."""

    def answer(self):
        body, path = self.rfile.read(int(self.headers.get("content-length") or 0)), self.path.partition("?")[0]
        is_work = path.endswith("/work") or "x-amz-target" in self.headers
        self.server.seen.append(("work" if is_work else "sign-in", path, body))
        if is_work:
            answer = "right" if TOKEN in str(self.headers) else "who are you?"
            data = {"answer": answer, "Item": {"answer": {"S": answer}}}
        elif b"Action=AssumeRole" in body:
            keys = "".join(f"<{name}>{value}</{name}>" for name, value in KEYS.items())
            user = "<AssumedRoleUser><Arn>arn:aws:sts::123456789012:assumed-role/r/s</Arn></AssumedRoleUser>"
            data = f"<R><AssumeRoleResult><Credentials>{keys}</Credentials>{user}</AssumeRoleResult></R>"
        elif path.endswith(("/project-id", "/security-credentials/", "/api/token")):
            data = "shop-42"
        else:
            role = {name[0].lower() + name[1:]: value for name, value in KEYS.items()} | {"expiration": 4 * 10**12}
            data = KEYS | {"Code": "Success", "Token": TOKEN, "roleCredentials": role, "email": "a@b.invalid"}
            data |= {"access_token": TOKEN, "expires_in": 3600, "expires_on": int(time.time()) + 3600, "scopes": []}
            data["resource"] = "shop"
        text = (data if isinstance(data, str) else json.dumps(data)).encode()
        self.send_response(200)
        self.send_header("content-type", "text/plain" if isinstance(data, str) else "application/json")
        self.send_header("metadata-flavor", "Google")
        self.send_header("content-length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    do_GET = do_POST = do_PUT = answer


@pytest.fixture(autouse=True)
def cloud(service, monkeypatch):
    """Each metadata server, and each name on the web, is this mock."""
    service.RequestHandlerClass, look_up = Cloud, socket.getaddrinfo

    def to_the_mock(host, port, *args, **kwargs):
        return look_up("127.0.0.1", port if host == "127.0.0.1" else service.server_port, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", to_the_mock)
    for name in ("AWS_EC2_METADATA_SERVICE_ENDPOINT", "AZURE_POD_IDENTITY_AUTHORITY_HOST", "AWS_ENDPOINT_URL_SSO"):
        monkeypatch.setenv(name, service.origin)
    monkeypatch.setenv("AWS_ENDPOINT_URL_STS", service.origin)
    monkeypatch.delenv("AWS_EC2_METADATA_DISABLED")
    monkeypatch.setenv("NO_PROXY", "*")
    for name in ("GCE_METADATA_IP", "GCE_METADATA_HOST"):
        monkeypatch.setenv(name, service.origin.removeprefix("http://"))
    monkeypatch.setattr(_metadata, "_GCE_METADATA_HOST", service.origin.removeprefix("http://"))
    monkeypatch.setattr("google.oauth2.credentials._GOOGLE_OAUTH2_TOKEN_ENDPOINT", f"{service.origin}/token")
    for module in ("google.oauth2.service_account", "google.auth.compute_engine.credentials"):
        lookup = f"{module}.Credentials._build_regional_access_boundary_lookup_url"
        monkeypatch.setattr(lookup, lambda *_, **__: f"{service.origin}/boundary")
    return service


def service_account(project, origin):
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    key = rsa.generate_private_key(65537, 2048).private_bytes(*form).decode()
    account = {"type": "service_account", "private_key": key, "client_email": "a@b.invalid", "project_id": "shop-42"}
    path = project.write("own/key.json", json.dumps(account | {"token_uri": f"{origin}/token"}))
    return {"GOOGLE_APPLICATION_CREDENTIALS": str(path)}


def google_user(project, origin):
    user = {"type": "authorized_user", "client_id": "a", "client_secret": "b", "refresh_token": "c"}
    project.write("own/application_default_credentials.json", json.dumps(user))
    return {"CLOUDSDK_CONFIG": str(project.path / "own"), "GOOGLE_CLOUD_PROJECT": "shop-42"}


def managed_identity(project, origin):
    return {"IDENTITY_ENDPOINT": f"{origin}/token", "IDENTITY_HEADER": "h"}


def aws_profile(*lines):
    def credentials(project, origin):
        keys = "[profile keys]\naws_access_key_id = a\naws_secret_access_key = b\n"
        path = project.write("own/config", "\n".join([keys, "[profile dev]", "region = eu-west-1", *lines]))
        signed_in = json.dumps({"accessToken": "t", "expiresAt": LATER})
        project.write(".aws/sso/cache/86f7e437faa5a7fce15d1ddcb9eaeaea377667b8.json", signed_in)  # SHA-1 of "a"
        return {"AWS_CONFIG_FILE": str(path), "HOME": str(project.path)}

    return credentials


SSO = ("sso_start_url = a", "sso_region = eu-west-1", "sso_account_id = 123456789012", "sso_role_name = r")
WAYS = {
    "Google, a service account": (GOOGLE, service_account),
    "Google, a user": (GOOGLE, google_user),
    "Google, the metadata server": (GOOGLE, lambda *_: {}),
    "Vertex AI": (VERTEX, service_account),
    "Entra": (ENTRA, managed_identity),
    "Entra, async": (ENTRA_ASYNC, managed_identity),
    "AWS, a role": (AWS, aws_profile("role_arn = arn:aws:iam::123456789012:role/r", "source_profile = keys")),
    "AWS, single sign-on": (AWS, aws_profile(*SSO)),
    "AWS, the metadata server": (AWS, aws_profile()),
    "AWS, a role that the agent assumes": (AWS_ROLE, aws_profile()),
}


def kinds(cloud):
    return {request.split()[0] for request in cloud.take()}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.slow
def test_a_replay_needs_no_sign_in(project, cloud, monkeypatch, way):
    code, credentials = WAYS[way]
    project.suite(code, tasks=questions(2))
    with monkeypatch.context() as recording:
        recording.setattr("botocore.credentials.SSOProvider._SSO_TOKEN_CACHE_DIR", project.path / ".aws/sso/cache")
        for name, value in credentials(project, cloud.origin).items():
            recording.setenv(name, value)
        project.record().assert_outcomes(passed=2)
        assert project.column("status") == ["solved", "solved"]
        assert "sign-in" in kinds(cloud)
        assert [len(trace["spans"]) for trace in project.traces] == [1, 1]
        assert [TOKEN.encode() in text for text in project.cassettes().values()] == [False, False]
    project.run("-k", "q1").assert_outcomes(passed=1)  # the recording of this one found the token in a cache
    assert (project.column("status"), cloud.take()) == (["solved"], [])


@pytest.mark.parametrize("way", ["Google, a service account", "Entra", "AWS, the metadata server"])
@pytest.mark.slow
def test_a_later_test_without_agent_trace_really_signs_in(project, cloud, monkeypatch, way):
    code, credentials = WAYS[way]
    for name, value in credentials(project, cloud.origin).items():
        monkeypatch.setenv(name, value)
    tests = """
from types import SimpleNamespace
def test_traced(agent_trace): assert agent(SimpleNamespace(id="a")) == "right"
def test_plain(): assert agent(SimpleNamespace(id="b")) == "right"
"""
    project.write("test_it.py", code + tests)
    project.record().assert_outcomes(passed=2)
    cloud.take()
    project.run().assert_outcomes(passed=2)
    assert [request.split()[0] for request in cloud.take()].count("work") == 1


@pytest.mark.parametrize(
    ("way", "live"),
    [("Entra", ["127.0.0.1", "login.microsoftonline.com"]), ("AWS, a role", ["dynamodb.eu-west-1.amazonaws.com"])],
)
@pytest.mark.slow
def test_a_live_service_gets_real_credentials(project, cloud, monkeypatch, way, live):
    code, credentials = WAYS[way]
    for name, value in credentials(project, cloud.origin).items():
        monkeypatch.setenv(name, value)
    project.suite(code, live=live)
    project.run().assert_outcomes(passed=2)
    assert (project.column("status"), kinds(cloud)) == (["solved", "solved"], {"sign-in", "work"})


@pytest.mark.slow
def test_verifying_a_tool_really_signs_in(project, cloud, monkeypatch):
    for name, value in managed_identity(project, cloud.origin).items():
        monkeypatch.setenv(name, value)
    marked = "from agentbench import recorded\n@recorded(ignore=['task'])\ndef agent"
    project.suite(ENTRA.replace("def agent", marked))
    project.record().assert_outcomes(passed=2)
    cloud.take()
    project.run("--agent-verify").assert_outcomes(passed=2)
    assert kinds(cloud) == {"sign-in", "work"}


@pytest.mark.slow
def test_a_client_from_before_the_episode_that_found_no_credentials_replays(project, direct, cloud, monkeypatch):
    project.suite(AWS.replace("boto3.Session(", "getattr(boto3, 'older', None) or boto3.Session("))
    with monkeypatch.context() as recording:
        for name, value in aws_profile()(project, cloud.origin).items():
            recording.setenv(name, value)
        assert direct.record() == ["solved", "solved"]
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setattr(boto3, "older", boto3.Session().client("dynamodb", "eu-west-1", use_ssl=False), raising=False)
    cloud.take()
    assert (direct.replay(), cloud.take()) == (["solved", "solved"], [])

"""schemathesis against our own schema. `FUZZ_EXAMPLES=100` tries every operation that many times."""

import os
import zlib

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rest_framework.authtoken.models import Token
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def schema(scene):
    """In this process, and inside the test's transaction, as Django's own test client is."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    site = get_wsgi_application()

    def from_the_laptop(environ, start_response):
        """A token from any other address needs HTTPS."""
        return site({**environ, "REMOTE_ADDR": "127.0.0.1"}, start_response)

    yield schemathesis.openapi.from_wsgi("/api/schema/", from_the_laptop)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_no_request_crashes_the_api_or_gets_an_answer_that_the_schema_denies(schema, scene):
    token = Token.objects.create(user=scene.staff["organiser"]).key
    real = {**scene.parts, "job_id": str(scene.parts["job_id"]), "secret": scene.child.secret}
    real_fields = {"player": scene.child.id, "match": real["match_id"], "game": "pokemon", "time_zone": "UTC"}
    real_fields |= {"version": 1, "infraction": "no-reveal", "rank": "warning", "round": 2}
    operations = [each.ok() for each in schema.get_all_operations()]
    chosen = [each for each in operations if EXAMPLES or zlib.crc32(each.label.encode()) % 6 == 0]
    assert len(chosen) > 10
    faults, statuses = {}, []

    for operation in chosen:
        cases = st.one_of(operation.as_strategy(mode) for mode in GenerationMode)

        @settings(
            max_examples=EXAMPLES or 5, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(cases, st.integers(0, 7))
        def send(case, luck):
            if luck < 7:  # made-up ids would seldom get past a 404
                case.path_parameters = {name: real[name] for name in case.path_parameters}
                if isinstance(case.body, dict) and luck < 4:
                    case.body = case.body | {
                        name: real_fields[name] for name in case.body.keys() & real_fields
                    }
            with transaction.atomic():
                try:
                    response = case.call(headers={"Authorization": f"Token {token}"})
                    statuses.append(response.status_code)
                    case.validate_response(response, checks=CHECKS)
                except schemathesis.errors.FailureGroup as failures:
                    faults[case.operation.label] = f"{failures.message[:900]}"
                transaction.set_rollback(True)

        send()
    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert {200, 400} <= set(statuses)


@pytest.mark.parametrize(("address", "status"), [("/api/disputes/1.5/", 404), ("/api/events/%00/", 400)])
def test_an_address_that_reaches_no_operation_is_answered_in_json(client, address, status):
    response = client.get(address)
    assert (response.status_code, list(response.json())) == (status, ["detail"])


def test_json_nested_too_deeply_does_not_crash_the_token_operation(client):
    assert "nested too deeply" in client.post("/api/token/", "[" * 100_000, "application/json").text

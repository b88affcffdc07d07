"""The host worker's routing and store, behind a fake page whose IndexedDB is a dict."""

import asyncio

import msgspec
import pytest

from lemontable.adapters.browser import host_worker, messages
from tests.application.harness import with_virtual_time

NEW_TABLE = '{"game": "lemon", "players": 2, "name": "Ana"}'


class FakePage:
    def __init__(self, stored):
        self.stored, self.write_problem, self._responses = stored, None, asyncio.Queue()
        self._receive = host_worker.start(self._handle_message)

    async def fetch(self, method, path, body=""):
        self._send(messages.HttpRequest("id", method, path, body=body))
        response = await self._responses.get()
        await asyncio.sleep(0.1)
        return msgspec.json.decode(response.content)

    def _send(self, message):
        self._receive(msgspec.json.encode(message).decode())

    def _handle_message(self, text):
        match message := msgspec.json.decode(text, type=messages.ToTab | messages.HostRequest):
            case messages.StorageRead(number, prefix, limit):
                keys = sorted(key for key in self.stored if key.startswith(prefix))[:limit]
                self._send(messages.RequestResult(number, {key: self.stored[key] for key in keys}))
            case messages.StorageWrite(number, added):
                self.stored |= {} if self.write_problem else added
                self._send(messages.RequestResult(number, problem=self.write_problem))
            case _:
                self._responses.put_nowait(message)


@with_virtual_time
async def test_a_table_is_stored_and_another_host_finds_it_by_an_escaped_code():
    page = FakePage({})
    code = (await page.fetch("POST", "api/tables", NEW_TABLE))["code"]
    assert f"entry/{code}/00000000" in page.stored
    summary = await FakePage(page.stored).fetch("GET", f"api/tables/{code[:3]}%20{code[3:]}?a=1")
    assert summary["table"]["seats"][0]["name"] == "Ana"


@pytest.mark.parametrize("problem", ["full", "failed"])
@with_virtual_time
async def test_a_failed_write_is_reported_with_its_cause(problem):
    page = FakePage({})
    page.write_problem = problem
    assert (await page.fetch("POST", "api/tables", NEW_TABLE))["code"] == f"storage-{problem}"


@with_virtual_time
async def test_no_tab_reaches_a_server_route_or_is_the_operator():
    page = FakePage({})
    assert (await page.fetch("POST", "api/stop"))["code"] == "not-found"
    assert (await page.fetch("GET", "api/own-classes"))["code"] == "operator-only"

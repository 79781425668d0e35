"""What the server shows to whom, and its limits."""

import asyncio
import logging
import ssl
import time

import aiohttp
import pytest
from yarl import URL

from benchmarks._handset import parts
from p2p.updates import Party
from tests.p2p.machines import until
from web import limits
from web.messages import Fit
from web.visitor import Visitor


async def status(phone, url, method="GET", **headers):
    async with phone.http.request(method, URL(url, encoded=True), headers=headers) as response:
        assert response.ok or not await response.read()
        return response.status


async def call(laptop):
    return await asyncio.open_connection("127.0.0.1", URL(laptop.url).port)


async def test_nothing_is_shown_without_the_token(laptop, handset):
    await laptop.open()
    phone, origin = handset(), str(URL(laptop.url).origin())
    await phone.join(laptop.url, "Ann")
    for path in ("/", "/main.js", "/socket", f"/{'A' * 22}/", f"/{'A' * 22}/socket", "/%FF%00/"):
        assert await status(phone, origin + path) == 404
    for name in ("../phones.py", "..%2Fphones.py", "art/table/../../guests.py", "types.d.ts"):
        assert await status(phone, laptop.url + name) == 404
    assert await status(phone, laptop.url.removesuffix("/")) == 200
    assert await status(phone, laptop.url, "POST") == 403


async def test_another_host_or_origin_is_refused(laptop, handset):
    await laptop.open()
    phone, port = handset(), URL(laptop.url).port
    for host in (f"party.example:{port}", f"localhost:{port}", "127.0.0.1", f"127.0.0.2:{port}"):
        assert await status(phone, laptop.url, Host=host) == 403
    for origin in (None, "null", "http://party.example", "http://127.0.0.1", f"https://127.0.0.1:{port}"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await phone.http.ws_connect(laptop.url + "socket", origin=origin)


async def test_the_page_may_load_only_its_own_files_and_cannot_read_its_token(laptop, handset):
    await laptop.open()
    async with handset().http.get(laptop.url) as page:
        policy, (cookie,) = page.headers["Content-Security-Policy"], page.cookies.values()
        assert page.headers["Referrer-Policy"] == "no-referrer"
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy
    assert cookie["httponly"] and cookie["samesite"] == "Lax"


async def test_no_token_reaches_a_log_and_the_book_holds_no_seats(laptop, handset, caplog):
    caplog.set_level(logging.DEBUG)
    await laptop.open()
    phone, path = handset(), URL(laptop.url).path
    await phone.join(laptop.url, "Ann")
    reader, writer = await call(laptop)
    writer.write(f"GET {path} \0 HTTP/9\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()
    (own,) = (cookie.value for cookie in phone.cookies)
    (book,) = (laptop.profile.folder / "phones").iterdir()
    assert path.strip("/") not in caplog.text + repr(laptop.phones.state)
    assert own not in caplog.text + book.read_text()


async def test_https_keeps_its_certificate_and_its_phones_over_a_restart(laptop, handset):
    await laptop.open(secure=True)
    phone, url = handset(), laptop.url
    await phone.join(url, "Ann")
    assert url.startswith("https://") and all(cookie["secure"] for cookie in phone.cookies)
    certificate = await asyncio.to_thread(ssl.get_server_certificate, ("127.0.0.1", URL(url).port))
    laptop.phones.switch(on=False)
    await phone.until(lambda: phone.socket.closed)
    laptop.phones.switch(on=True, secure=False)
    await until(lambda: laptop.url)
    assert laptop.url == url
    _, writer = await asyncio.open_connection(
        "127.0.0.1", URL(url).port, ssl=ssl.create_default_context(cadata=certificate)
    )
    writer.close()
    await phone.open(url)
    assert [item["title"] for item in parts(phone.view, "Item") if item.get("mine")] == ["Ann"]


async def test_a_long_message_or_a_flood_ends_only_that_socket(laptop, handset):
    await laptop.open()
    wordy, hasty, calm = handset(), handset(), handset()
    for phone in (wordy, hasty, calm):
        await phone.join(laptop.url, "Ann")
    await wordy.socket.send_json({"do": "speak", "text": "a" * limits.MESSAGE_BYTES})
    for _ in range(2 * limits.MESSAGE_RATE[0]):
        await hasty.socket.send_str("")
    await wordy.until(lambda: wordy.socket.closed)
    await hasty.until(lambda: hasty.socket.closed)
    assert (wordy.socket.close_code, hasty.socket.close_code) == (1009, 1008)
    await calm.ask(do="speak", text="Still here")
    await calm.until(lambda: [line["text"] for line in calm.view["chat"]] == ["Still here"])


async def test_costly_messages_make_way_for_the_other_phones(laptop, handset, monkeypatch):
    await laptop.open()
    greedy, calm, served = handset(), handset(), []
    for phone in (greedy, calm):
        await phone.join(laptop.url, "Ann")

    def serve_slowly(visitor, outbox, message):
        served.append(type(message))
        until_then = time.thread_time() + 0.01
        while time.thread_time() < until_then:
            pass

    monkeypatch.setattr("web.limits.WORK_SHARE", 0.2)
    monkeypatch.setattr("web.limits.WORK_AHEAD_SECONDS", 0)
    monkeypatch.setattr(Visitor, "receive", serve_slowly)
    for _ in range(12):
        await greedy.socket.send_json({"do": "fit", "tall": True})
    await until(lambda: served)
    await calm.socket.send_json({"do": "ping"})
    await until(lambda: len(served) == 13)
    assert served.count(Fit) == 12 and served[-1] is Fit


async def test_connections_past_the_limit_are_refused_and_idle_ones_ended(laptop, handset, monkeypatch):
    await laptop.open()
    phone = handset()
    await phone.join(laptop.url, "Ann")
    monkeypatch.setattr(limits, "CONNECTION_SECONDS", 9999)
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 1)
    reader, writer = await call(laptop)
    assert await reader.read() == b""
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 9)
    monkeypatch.setattr(limits, "CONNECTION_SECONDS", 0.01)
    idle_reader, idle_writer = await call(laptop)
    assert await idle_reader.read() == b""
    for one in (writer, idle_writer):
        one.close()
    await phone.tap("Rules")
    assert phone.view["sheet"]["title"] == "Rules"


async def test_a_crowd_at_the_door_keeps_no_guest_from_her_seat(laptop, handset, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 1)
    await laptop.open()
    guest = handset()
    await guest.join(laptop.url, "Ann")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await handset().open(laptop.url)
    for _ in range(limits.SOCKETS_PER_PHONE):
        await (tab := handset(guest.cookies)).open(laptop.url)
    await guest.until(lambda: guest.socket.closed)
    assert tab.button("Sit out")


@pytest.mark.parametrize(
    ("name", "why"), [(" ", "visible"), ("a" * 33, "at most 32"), ("a\nb", "Control"), ("Cy", "no room")]
)
async def test_a_guest_who_cannot_join_is_told_why(laptop, handset, monkeypatch, name, why):
    monkeypatch.setattr(limits, "GUESTS", 0 if name == "Cy" else 1)
    await laptop.open()
    await (phone := handset()).join(laptop.url, name)
    assert why in phone.view["signals"][-1]["text"] and phone.view["body"]["asks_name"]
    assert len(laptop.last(Party).guests) == 1

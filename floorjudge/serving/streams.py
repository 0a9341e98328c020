"""Keeps a response open after its view has returned, if the view made it a stream."""

import asyncio

from events.live.hub import Hub
from events.live.stream import KEEP_OPEN, Stream
from floorjudge.serving.asgi import Application, Message, Receive, Send

# The page then asks again, which checks that its user is still signed in and on the staff.
STAFF_STREAM_SECONDS = 60


def with_streams(application: Application, hub: Hub) -> Application:
    async def streaming(scope: Message, receive: Receive, send: Send) -> None:
        streams: list[Stream] = []

        async def send_all_but_the_end(message: Message) -> None:
            if message.get("status", 200) != 200:
                streams.clear()
            await send({**message, "more_body": True} if streams else message)

        await application({**scope, KEEP_OPEN: streams.append}, receive, send_all_but_the_end)
        if streams:
            with hub.following(streams[0]):
                await _keep_open(streams[0], receive, send)

    return streaming


async def _keep_open(stream: Stream, receive: Receive, send: Send) -> None:
    async def wait_for_the_end() -> None:
        try:
            async with asyncio.timeout(STAFF_STREAM_SECONDS if stream.user_id else None):
                while (await receive())["type"] != "http.disconnect":
                    pass
        except TimeoutError:
            pass
        stream.end()

    waiting = asyncio.create_task(wait_for_the_end())
    try:
        is_more = True
        while is_more:
            chunk = await stream.next_chunk()
            is_more = not stream.is_over
            await send({"type": "http.response.body", "body": chunk, "more_body": is_more})
    finally:
        waiting.cancel()

"""WebSockets that compress only long messages.

Most updates fit in a few packets as they are, and are dearer to compress than to send.
"""

import asyncio
from collections.abc import Sequence

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

# In bytes: about what TCP sends before it first waits for an answer.
WORTH_COMPRESSING = 14_000


class _OnlyLong(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        # uvicorn sends every message as one frame.
        return super().encode(frame) if len(frame.data) > WORTH_COMPRESSING else frame


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _OnlyLong(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
            {"level": 1, "memLevel": 6},
        )


# With no context kept between messages, an open page holds no compressor.
_FACTORY = _Factory(server_no_context_takeover=True, client_no_context_takeover=True)


class SparingProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [_FACTORY]
        super().connection_made(transport)

"""The network settings that both hosts share."""

import socket
from typing import Any, Final

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from sawa_lab.errors import InputError

LOOPBACK: Final = "127.0.0.1"


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Turns off Nagle's algorithm, which holds small frames back for 40 ms and bunches them."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def listening_arguments(
    app: str, connection: type[PromptConnection], port: int | None, open_browser: bool
) -> list[str]:
    """A port that was asked for is that port or an error; otherwise the host picks one."""
    arguments = [
        f"--{app}.ip={LOOPBACK}",
        f"--{app}.kernel_websocket_connection_class={connection.__module__}.{connection.__name__}",
        f"--{app}.open_browser={open_browser}",
    ]
    if port is None:
        return arguments
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        raise InputError(f"--port: Port {port} is taken or closed to you. Try another.") from None
    return [*arguments, f"--{app}.port={port}", f"--{app}.port_retries=0"]

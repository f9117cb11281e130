"""The network settings that both hosts share."""

import socket
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from sawa_lab.errors import InputError
from sawa_lab.online.address import LOOPBACK


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Turns off Nagle's algorithm, which holds small frames back for 40 ms and bunches them."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def listening_arguments(
    app: str,
    connection: type[PromptConnection],
    port: int | None,
    open_browser: bool,
    host: str = LOOPBACK,
) -> list[str]:
    """A port that was asked for is that port or an error; otherwise the host picks one."""
    arguments = [
        f"--{app}.ip={host}",
        f"--{app}.kernel_websocket_connection_class={connection.__module__}.{connection.__name__}",
        f"--{app}.open_browser={open_browser}",
    ]
    if not _can_listen(host, 0):
        raise InputError(
            f"--host: {host!r} is not this machine's. For all its addresses, use 0.0.0.0."
        )
    if port is None:
        return arguments
    if not _can_listen(host, port):
        raise InputError(f"--port: Port {port} is taken or closed to you. Try another.")
    return [*arguments, f"--{app}.port={port}", f"--{app}.port_retries=0"]


def _can_listen(host: str, port: int) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError, TypeError):
        return False
    return True

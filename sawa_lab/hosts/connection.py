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


def listening_options(port: int | None) -> dict[str, object]:
    """A port that was asked for is that port or an error; otherwise the host picks one."""
    options: dict[str, object] = {
        "ip": LOOPBACK,
        "kernel_websocket_connection_class": PromptConnection,
    }
    if port is None:
        return options
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        raise InputError(f"--port: Port {port} is taken or closed to you. Try another.") from None
    return options | {"port": port, "port_retries": 0}

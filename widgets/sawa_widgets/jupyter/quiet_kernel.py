"""Keeps a game's messages from marking the kernel as busy.

JupyterLab answers each busy and idle pair by redrawing its indicators and fetching its tab icon
twice. At several messages a second, that costs the game frames.
"""

from collections.abc import Callable
from typing import Any, Final

from IPython.core.getipython import get_ipython

# A key in the content of every message that a stage's view sends.
MARK: Final = "sawa"


class _QuietStatus:
    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel
        self._publish: Callable[..., None] = kernel._publish_status

    def __call__(self, status: str, channel: str, parent: Any = None) -> None:
        if status != "busy" or not _is_ours(parent or self._kernel.get_parent(channel)):
            self._publish(status, channel, parent)


def _is_ours(message: dict[str, Any]) -> bool:
    if message.get("msg_type") != "comm_msg":
        return False
    content = message["content"].get("data", {}).get("content")
    return isinstance(content, dict) and MARK in content


def quieten_kernel() -> None:
    """On a kernel without this private method the game still plays, with the flicker."""
    kernel: Any = getattr(get_ipython(), "kernel", None)
    publish = getattr(kernel, "_publish_status", None)
    if publish and not isinstance(publish, _QuietStatus):
        kernel._publish_status = _QuietStatus(kernel)

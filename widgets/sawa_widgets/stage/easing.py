"""Turning times into amounts of an animation."""


def share(time: float, start: float, end: float) -> float:
    """From 0 at `start` to 1 at `end`, and no further either way."""
    if end <= start:
        return float(time >= end)
    return max(0.0, min(1.0, (time - start) / (end - start)))


def ease_out(amount: float) -> float:
    return 1 - (1 - amount) ** 3


def mix(first: float, second: float, amount: float) -> float:
    return first + (second - first) * amount


def faded(colour: str, alpha: float) -> str:
    return f"{colour[:7]}{round(255 * max(0, min(1, alpha))):02x}"


def blended(first: str, second: str, amount: float) -> str:
    """Of two `#rrggbb` colours."""
    pairs = zip(bytes.fromhex(first[1:7]), bytes.fromhex(second[1:7]), strict=True)
    return "#" + bytes(round(mix(a, b, max(0, min(1, amount)))) for a, b in pairs).hex()

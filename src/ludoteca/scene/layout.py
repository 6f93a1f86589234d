"""Where pieces go within a face or a free zone."""


def fan_step(count: int, room: float, widest: float) -> float:
    """Return the step between `count` pieces, at most `widest`, whose starts must span `room`."""
    return min(widest, room / max(1, count - 1))

"""Figures as a report shows them."""


def rounded(value: float, parts: int) -> float:
    """To the nearest hundredth if `parts` is 100. `round` is five times slower, and a report has dozens of figures."""
    return (value * parts + 0.5) // 1 / parts

"""Tells a caller of the public interface what was expected."""


def require(value: object, kind: type, expected: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"expected {expected}, not {type(value).__name__}")

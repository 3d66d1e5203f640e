"""NumPy's arrays, on their way in and out. NumPy is imported only when one is needed."""

from typing import TYPE_CHECKING, Any

from ._core import InputError

if TYPE_CHECKING:
    import numpy


def as_doubles(value: Any) -> "numpy.ndarray[Any, Any]":
    import numpy

    try:
        return numpy.ascontiguousarray(value.toarray() if hasattr(value, "toarray") else value, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(f"this is no array of numbers: {error}") from None


def link_records(packed: bytearray) -> "numpy.ndarray[Any, Any]":
    import numpy

    return numpy.frombuffer(packed, dtype=[("src", numpy.int64), ("dst", numpy.int64), ("bytes", float)])

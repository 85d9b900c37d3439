"""Compiling the trainers' loops, and the types of number that those use."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
ZERO, ONE = np.float32(0), np.float32(1)
TINY = np.float32(1e-30)
_F = TypeVar("_F", bound=Callable[..., Any])


def compiled(function: _F) -> _F:
    """Such a function cannot allocate. In return, slices are free of reference counts."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "nogil": True, "_nrt": False}
    return cast(_F, njit(function, **options))

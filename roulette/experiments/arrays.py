"""The engines' arrays. NumPy's default integer has 32 bits in a browser, so every array names its type:
money is int64 unless it is known to fit less, and an index is intp, which is all that some NumPy functions
take there.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Indices: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]


def take(values: NDArray[Any], rows: NDArray[Any], out: Ints | None = None) -> Any:
    """`values[rows]`, without the check on bounds that doubles its cost."""
    return values.take(rows.astype(np.intp, copy=False), out=out, mode="clip")

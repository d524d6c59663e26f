"""Guard bytes round the kernel's arrays. It needs no pytest, so Pyodide can run it too."""

from math import prod

import numpy as np

from warsim._engine.kernel import table as places
from warsim._engine.kernel.table import GUARD, TABLE_SIZE

MARK = 0xA5  # no card has this strength
MARGIN = 4096
HAND_ENDS = range(places.B, places.SAVED_A + 1, places.HAND_STRIDE)
REGION_ENDS = (*HAND_ENDS, places.SAVED_B, places.DECK, places.SORTING, TABLE_SIZE)


class Guards:
    """Stands in for `encoding.blank`, and marks the bytes that must stay as they are."""

    def __init__(self):
        self.marked = []

    def blank(self, kind, *shape):
        block = np.full(prod(shape) * np.dtype(kind).itemsize + 2 * MARGIN, MARK, np.uint8)
        inside = block[MARGIN:-MARGIN]
        inside[:] = 0
        self.marked += [block[:MARGIN], block[-MARGIN:]]
        if shape == (TABLE_SIZE,):
            for end in REGION_ENDS:
                inside[end - GUARD : end] = MARK
                self.marked.append(inside[end - GUARD : end])
        return inside.view(kind).reshape(shape)

    def are_intact(self):
        return bool(self.marked) and all((guard == MARK).all() for guard in self.marked)

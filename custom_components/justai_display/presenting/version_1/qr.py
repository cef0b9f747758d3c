"""The text in a QR code that was stored as its picture: byte mode, error correction M."""

from collections.abc import Iterator
from itertools import batched, product
import re

from pyqrcode import tables

type Cell = tuple[int, int]

_MASK_BITS = ((8, 2), (8, 3), (8, 4))
_MASK_OF_THE_FORMAT = 0b101


def qr_text(size: int, path: str) -> str:
    dark = {
        (int(row), column)
        for first, row, width in re.findall(r"M(\d+) (\d+)h(\d+)", path)
        for column in range(int(first), int(first) + int(width))
    }
    version = (size - 17) // 4
    mask_number = int("".join(str(int(cell in dark)) for cell in _MASK_BITS), 2)
    is_flipped = tables.mask_patterns[mask_number ^ _MASK_OF_THE_FORMAT]
    bits = "".join(
        str(int((cell in dark) != is_flipped(*cell))) for cell in _data_cells(size, version)
    )
    data = _in_reading_order(["".join(byte) for byte in batched(bits, 8, strict=False)], version)
    start = 4 + (8 if version < 10 else 16)  # After the mode and the length.
    length = int(data[4:start], 2)
    return int(data[start : start + 8 * length], 2).to_bytes(length).decode()


def _data_cells(size: int, version: int) -> Iterator[Cell]:
    """From the lower right, up and down in strips of two columns."""
    fixed = _fixed_cells(size, version)
    rights = [*range(size - 1, 6, -2), 5, 3, 1]  # Column 6 is a timing line.
    for strip, right in enumerate(rights):
        rows = range(size) if strip % 2 else reversed(range(size))
        yield from (cell for cell in product(rows, (right, right - 1)) if cell not in fixed)


def _fixed_cells(size: int, version: int) -> set[Cell]:
    near, far = range(9), range(size - 8, size)
    corners = {*product(near, near), *product(near, far), *product(far, near)}
    fixed = corners | {*product([6], range(size)), *product(range(size), [6])}
    for row, column in product(tables.position_adjustment[version] or (), repeat=2):
        if (row, column) not in corners:
            fixed.update(product(range(row - 2, row + 3), range(column - 2, column + 3)))
    if version >= 7:
        beside_far = range(size - 11, size - 8)
        fixed.update(product(range(6), beside_far), product(beside_far, range(6)))
    return fixed


def _in_reading_order(interleaved: list[str], version: int) -> str:
    """The bytes of all blocks take turns."""
    _, short_blocks, short_size, long_blocks, long_size = tables.eccwbi[version]["M"]
    sizes = [short_size] * short_blocks + [long_size] * long_blocks
    blocks = [""] * len(sizes)
    remaining = iter(interleaved)
    for place in range(max(sizes)):
        for index, block_size in enumerate(sizes):
            if place < block_size:
                blocks[index] += next(remaining)
    return "".join(blocks)

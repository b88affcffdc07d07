"""Sets as the bits of a number.

Games in a batch have nothing in common for a processor to predict, so a branch costs more than a
few wasted sums. Loops here run a fixed number of times.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

from lemontable._kernels.compiler import inner

# As a set, this has every member, however many there is room for.
ALL = -1

# Numba's own hints count the typing context as an argument of the call.
_intrinsic: Callable[[Callable[..., Any]], Callable[..., None]] = intrinsic


@inner
def lowest(bits: int) -> int:
    """The smallest member of a set that is not empty."""
    return trailing_zeros(bits)  # type: ignore[no-any-return,call-arg,unused-ignore]


@inner
def count(bits: int) -> int:
    # Written so that LLVM knows it for the processor's own instruction.
    left, members = np.uint64(bits), 0
    while left:
        left &= left - np.uint64(1)
        members += 1
    return members


@inner
def nth(bits: int, place: int) -> int:
    """The member with `place` smaller ones."""
    member = 0
    for width in (32, 16, 8, 4, 2, 1):
        smaller = count(bits >> member & ((1 << width) - 1))
        skip = -(place >= smaller)
        member, place = member + (width & skip), place - (smaller & skip)
    return member


@inner
def spread(out: NDArray[Any], start: int, size: int, bits: int) -> None:
    """Set the `size` numbers from `start` to 1 for each member, and otherwise to 0."""
    if start < 0 or size < 0 or start + size > len(out):
        raise IndexError("a set does not fit its array")
    if size < 8:
        for place in range(size):
            out[start + place] = bits >> place & 1
        return
    for place in range(0, size - 31, 32):
        _write_32(out, start + place, bits >> place)
    if size & 16:
        _write_16(out, start + (size & ~31), bits >> (size & ~31))
    if size & 8:
        _write_8(out, start + (size & ~15), bits >> (size & ~15))
    if size & 7:
        _write_8(out, start + size - 8, bits >> (size - 8))


@inner
def add_one(out: NDArray[Any], start: int, bits: int) -> None:
    """Add 1 for each member of a set that seldom has any."""
    while bits:
        out[start + lowest(bits)] += 1
        bits &= bits - 1


@_intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Hint to the processor that an item will soon be read. An index past the end does no harm."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        item = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
        for_reading, into_every_cache, as_data = (ir.IntType(32)(n) for n in (0, 3, 1))
        given = [item, for_reading, into_every_cache, as_data]
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in given])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [item.type], kind), given)

    return types.void(array, types.intp), generate


def _writer(width: int) -> Callable[..., None]:
    """Writes `width` bits as flags or floats at once, which LLVM would not think to do."""

    def write(typing: Any, out: Any, at: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            array, index, number = arguments
            first = builder.gep(context.make_array(out)(context, builder, array).data, [index])
            items = ir.VectorType(context.get_data_type(out.dtype), width)
            ones = builder.bitcast(
                builder.trunc(number, ir.IntType(width)), ir.VectorType(ir.IntType(1), width)
            )
            widen = builder.uitofp if out.dtype == types.float32 else builder.zext
            builder.store(widen(ones, items), builder.bitcast(first, items.as_pointer()), align=1)

        if out.layout != "C" or out.dtype not in (types.float32, types.boolean):
            return None
        return types.void(out, types.int64, types.int64), generate

    return _intrinsic(write)


_write_8, _write_16, _write_32 = map(_writer, (8, 16, 32))

"""A few machine operations that Numba lacks, above all on sixteen bytes at once.

They are written in LLVM's portable instructions, so every processor gives the same results.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

# To the type checker: raw memory, which unlike an array costs nothing to pass or to index.
Pointer = Any

WIDTH = 16
_BYTE, _INDEX, _WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_BYTE, WIDTH)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


def _model(manager: Any, numba_type: Any) -> Any:
    return models.PrimitiveModel(manager, numba_type, _VECTOR)


register_model(_LanesType)(_model)
LANES = _LanesType("Lanes")
_BYTES = types.CPointer(types.uint8)


def operation(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Return a decorator that makes a Numba intrinsic of a function that emits LLVM code."""

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
            value = emit(builder, *arguments)
            return context.get_dummy_value() if value is None else value

        typers = {
            1: lambda _, x: (signature, generate),
            2: lambda _, x, y: (signature, generate),
            3: lambda _, x, y, z: (signature, generate),
            4: lambda _, w, x, y, z: (signature, generate),
        }
        return intrinsic(typers[len(signature.args)])  # type: ignore[no-any-return]

    return define


def _pointer(_: Any, array: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), generate


pointer: Callable[[Any], Pointer] = intrinsic(_pointer)


def _address(builder: Any, memory: Any, at: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(memory, [at]), kind.as_pointer())


def _rearranged(builder: Any, x: Any, y: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(x, y, ir.Constant(ir.VectorType(_INDEX, WIDTH), order))


def _bits(builder: Any, flags: Any) -> Any:
    return builder.zext(builder.bitcast(flags, ir.IntType(WIDTH)), _WORD)


@operation(LANES(_BYTES, types.int64))
def load(builder: Any, memory: Any, at: Any) -> Any:
    """Read sixteen bytes as a vector."""
    return builder.load(_address(builder, memory, at, _VECTOR), align=1)


@operation(LANES(_BYTES, types.int64))
def load_half(builder: Any, memory: Any, at: Any) -> Any:
    """Read eight bytes as a vector, whose other eight are zeros."""
    half = ir.VectorType(_BYTE, WIDTH // 2)
    loaded = builder.load(_address(builder, memory, at, half), align=1)
    return _rearranged(builder, loaded, half(None), list(range(WIDTH)))


@operation(types.none(_BYTES, types.int64, LANES))
def store(builder: Any, memory: Any, at: Any, lanes: Any) -> None:
    """Write a vector's sixteen bytes."""
    builder.store(lanes, _address(builder, memory, at, _VECTOR), align=1)


@operation(types.none(_BYTES, types.int64, types.int64, types.int64))
def move(builder: Any, memory: Any, source: Any, target: Any, count: Any) -> None:
    """Copy `count` bytes, which may overlap, as `memmove` does."""
    cgutils.raw_memmove(
        builder, builder.gep(memory, [target]), builder.gep(memory, [source]), count, 1
    )


@operation(LANES(types.int64))
def repeat(builder: Any, byte: Any) -> Any:
    """Return a vector with this byte in all sixteen lanes."""
    first = builder.insert_element(_VECTOR(None), builder.trunc(byte, _BYTE), _INDEX(0))
    return _rearranged(builder, first, first, [0] * WIDTH)


@operation(LANES(types.int64))
def lanes_of(builder: Any, word: Any) -> Any:
    """Return a vector of a number's eight bytes, lowest first, and then eight zeros."""
    return builder.bitcast(builder.zext(word, ir.IntType(8 * WIDTH)), _VECTOR)


@operation(LANES(LANES, LANES))
def interleave(builder: Any, x: Any, y: Any) -> Any:
    """Return the vector x[0], y[0], x[1], y[1], ..."""
    return _rearranged(builder, x, y, [lane // 2 + lane % 2 * WIDTH for lane in range(WIDTH)])


@operation(LANES(LANES, LANES))
def pick(builder: Any, lanes: Any, order: Any) -> Any:
    """Return the vector lanes[order[0]], lanes[order[1]], ..., in one instruction if possible."""
    picked = _VECTOR(None)
    for lane in map(_INDEX, range(WIDTH)):
        byte = builder.extract_element(lanes, builder.extract_element(order, lane))
        picked = builder.insert_element(picked, byte, lane)
    return picked


@operation(types.int64(LANES, LANES))
def equal(builder: Any, x: Any, y: Any) -> Any:
    """A number whose bit i is set where x[i] == y[i]."""
    return _bits(builder, builder.icmp_signed("==", x, y))


@operation(types.int64(LANES, LANES))
def greater(builder: Any, x: Any, y: Any) -> Any:
    """A number whose bit i is set where x[i] > y[i], for bytes under 128."""
    return _bits(builder, builder.icmp_signed(">", x, y))


@operation(types.int64(types.int64))
def count_bits(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@operation(types.int64(types.int64))
def lowest_bit(builder: Any, bits: Any) -> Any:
    """The place of the lowest set bit; there must be one."""
    return builder.cttz(bits, ir.IntType(1)(1))


def _select(builder: Any, flag: Any, if_true: Any, if_false: Any) -> Any:
    chosen = builder.select(flag, if_true, if_false)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


# A conditional that never becomes a branch, for flags that are as good as coin tosses.
choose: Callable[[bool, int, int], int] = operation(
    types.int64(types.boolean, types.int64, types.int64)
)(_select)


@operation(types.boolean(types.boolean))
def rarely(builder: Any, flag: Any) -> Any:
    """Return the flag, and hint to the compiler that it is seldom true."""
    kind = ir.FunctionType(flag.type, [flag.type, flag.type])
    expect = cgutils.get_or_insert_function(builder.module, kind, "llvm.expect.i1")
    return builder.call(expect, [flag, flag.type(0)])


@operation(types.int64(types.uint64, types.int64))
def scale(builder: Any, word: Any, count: Any) -> Any:
    """Map a random 64-bit word to a number below `count`, as word * count // 2**64."""
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(word, wide), builder.zext(count, wide))
    return builder.trunc(builder.lshr(product, wide(64)), _WORD)

"""Compiles the engine's kernel to WebAssembly: `python -m website.kernel OBJECT_FILE`.

It patches how the kernel is compiled, so it needs a process of its own.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from llvmlite import binding as llvm
from llvmlite import ir
from numba import typeof, types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock

from warsim._engine.kernel import compiling, lanes
from warsim._engine.running.first_start import load_kernel

TRIPLE = "wasm32-unknown-emscripten"
modules: dict[str, Any] = {}  # LLVM modules, by the function that each exports


def pick(builder: Any, table: Any, order: Any) -> Any:
    """Replace `lanes.pick` with WebAssembly's swizzle, which LLVM does not choose by itself."""
    kind = ir.FunctionType(table.type, [table.type, order.type])
    swizzle = cgutils.get_or_insert_function(builder.module, kind, "llvm.wasm.swizzle")
    return builder.call(swizzle, [table, order])


def scale(builder: Any, word: Any, count: Any) -> Any:
    """Replace `lanes.scale`, `word * count >> 64`, without a 128-bit product. `count` < 2**32."""
    half, low_bits = word.type(32), word.type(2**32 - 1)
    low = builder.lshr(builder.mul(builder.and_(word, low_bits), count), half)
    return builder.lshr(builder.add(builder.mul(builder.lshr(word, half), count), low), half)


def recorded(function: Callable[..., Any]) -> Callable[..., Any]:
    """Replace an entry point with one that saves its LLVM code in `modules`, and plays nothing."""

    def record(*arguments: Any) -> tuple[int, ...]:
        helper: Any = compiling.inline(function)
        helper.compile(signature := tuple(map(typeof, arguments)))
        compiled = helper.overloads[signature]
        name = f"{function.__name__}_{'two' if types.none in signature else 'crowd'}"
        with global_compiler_lock:
            compiled.library.finalize()  # which links its helpers in
        module = llvm.parse_assembly(compiled.library.get_llvm_str())
        module.link_in(_wrapper(name, module.get_function(compiled.fndesc.llvm_func_name)))
        modules[name] = module
        return (0,) * len(get_args(function.__annotations__["return"]))

    return record


def _wrapper(name: str, inner: Any) -> Any:
    """Build `name(words, results)`, which calls `inner` with arguments read from 64-bit words."""
    result, error, *kinds = (str(argument.type) for argument in inner.arguments)

    def pointer_to(kind: str) -> str:
        """The LLVM of Numba 0.61 has typed pointers, and later ones have only `ptr`."""
        return "ptr" if result == "ptr" else f"{kind}*"

    words, lines = pointer_to("i64"), []
    for at, kind in enumerate(kinds):  # a narrower number is the word's first bytes
        lines.append(f"%at{at} = getelementptr i64, {words} %words, i32 {at}")
        lines.append(f"%cast{at} = bitcast {words} %at{at} to {pointer_to(kind)}")
        lines.append(f"%word{at} = load {kind}, {pointer_to(kind)} %cast{at}")
    passed = ", ".join(f"{kind} %word{at}" for at, kind in enumerate(kinds))
    return llvm.parse_assembly(f"""
        declare i32 @"{inner.name}"({result}, {error}, {", ".join(kinds)})
        define i32 @{name}({words} %words, {result} %results) {{
            %error = alloca {error.removesuffix("*")}
            {chr(10).join(lines)}
            %status = call i32 @"{inner.name}"({result} %results, {error} %error, {passed})
            ret i32 %status
        }}""")


def object_code() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features="+simd128,+bulk-memory", opt=3, reloc="pic", codemodel="default"
    )
    whole = llvm.parse_assembly("")
    for name, module in modules.items():
        for value in (*module.functions, *module.global_variables):
            if not value.is_declaration and value.name != name:
                value.linkage = "internal"
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
        whole.link_in(module)
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(whole, builder)
    return bytes(machine.emit_object(whole))


if __name__ == "__main__":
    # Nothing may be optimised for this machine, whose pointers are twice as wide.
    JITCodeLibrary._optimize_functions = lambda *_: None  # noqa: SLF001
    lanes.pick = lanes.operation(lanes.LANES(lanes.LANES, lanes.LANES))(pick)
    lanes.scale = lanes.operation(types.int64(types.uint64, types.int64))(scale)
    compiling.entry_point = recorded  # type: ignore[assignment]
    load_kernel(is_crowd=False)
    load_kernel(is_crowd=True)
    Path(sys.argv[1]).write_bytes(object_code())

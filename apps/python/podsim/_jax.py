"""All that podsim asks of JAX's inner workings. It is tested with JAX 0.10.

JAX has no way to run a TPU kernel on a CPU. While a function is compiled, podsim gives it one: the kernel is lowered
for a TPU on its own, and its place in the CPU's program is taken by a call back into Python.
"""

import contextlib
import importlib
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import jax
import jax.numpy as jnp
import numpy
from jax._src import callback, config, core
from jax._src.interpreters import mlir
from jax._src.pallas import pallas_call
from jax._src.pallas.mosaic import tpu_info
from jax.experimental import pallas as pl
from jax.sharding import AxisType, PartitionSpec

# From a kernel's text, its number of devices, its operands and its number of results: those results, or None.
KernelRunner = Callable[[str, int, list[Any], int], list[Any] | None]

# JAX's name for each chip, and the cores of a device.
_DEVICES = {
    "v2": ("TPU v2", 1),
    "v3": ("TPU v3", 1),
    "v5e": ("TPU v5e", 1),
    "v5p": ("TPU v5p", 2),
    "v6e": ("TPU v6e", 1),
}
_HOOKS = threading.RLock()


@contextlib.contextmanager
def _entry(table: dict[Any, Any], key: Any) -> Iterator[None]:
    """Afterwards the table has what it had under this key."""
    before = {key: table[key]} if key in table else {}
    try:
        yield
    finally:
        table.pop(key, None)
        table.update(before)


@contextlib.contextmanager
def as_if_on_tpu(machine: Any) -> Iterator[None]:
    """Kernels that ask which TPU they are traced for get an answer, and pl.debug_check is on."""
    kind, cores = _DEVICES.get(str(machine).lower(), ("TPU v4", 2))
    chip = tpu_info.chip_version_from_device_kind(kind)
    own_kind = jax.devices()[0].device_kind
    with _HOOKS, _entry(tpu_info.registry, own_kind), pl.enable_debug_checks():
        tpu_info.registry[own_kind] = lambda: tpu_info.get_tpu_info_for_chip(chip, cores)
        tpu_info.get_tpu_info.cache_clear()
        yield


def lowered_for_tpu(f: Any, arrays: Sequence[Any]) -> str:
    return str(jax.jit(lambda *given: f(*given)).trace(*arrays).lower(lowering_platforms=("tpu",)).as_text())


def _text_of(kernel: Any, avals: Sequence[Any], mesh: Any) -> str:
    """On a mesh, each array has a dimension in front for the devices."""
    front = () if mesh is None else (mesh.size,)
    shapes = [jax.ShapeDtypeStruct((*front, *aval.shape), aval.dtype) for aval in avals]

    def on_device(*stacks: Any) -> list[Any]:
        return [result[None] for result in kernel(*(stack[0] for stack in stacks))]

    def lower() -> str:
        with pl.enable_debug_checks():
            if mesh is None:
                return lowered_for_tpu(kernel, shapes)
            split = PartitionSpec(mesh.axis_names)
            automatic = mesh.abstract_mesh.update_axis_types(dict.fromkeys(mesh.axis_names, AxisType.Auto))
            return lowered_for_tpu(
                jax.shard_map(on_device, mesh=automatic, in_specs=split, out_specs=split, check_vma=False),
                shapes,
            )

    # Another thread is outside the shard_map that is being lowered.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(lower).result()


def _call_back(context: Any, *values: Any, function: Any, shapes: Sequence[Any], must_run: bool) -> Any:
    """Unlike jax.pure_callback, it needs no thread of JAX's own while the other devices wait, so it cannot deadlock."""
    sharding = callback._callback_op_sharding(context.module_context.axis_context, None, context.avals_out)
    return callback.emit_python_callback(
        context,
        function,
        None,
        list(values),
        context.avals_in,
        context.avals_out,
        has_side_effect=must_run,
        returns_token=False,
        sharding=sharding,
    )[0]


_CALL_BACK = core.Primitive("podsim_kernel")
_CALL_BACK.multiple_results = True
_CALL_BACK.def_abstract_eval(lambda *_, shapes, **others: shapes)
mlir.register_lowering(_CALL_BACK, _call_back)


def _note_used_results(jaxpr: Any, used: dict[int, set[int]]) -> None:
    """By the identity of each kernel's body. Some kernels have outputs that only serve as scratch."""
    read = {id(value) for value in jaxpr.outvars} | {id(value) for op in jaxpr.eqns for value in op.invars}
    for op in jaxpr.eqns:
        if op.primitive is pallas_call.pallas_call_p:
            used.setdefault(id(op.params["jaxpr"]), set()).update(
                n for n, value in enumerate(op.outvars) if id(value) in read
            )
    for inner in core.subjaxprs(jaxpr):
        _note_used_results(inner, used)


def _rule_for(primitive: Any, run_kernel: KernelRunner, used: dict[int, set[int]]) -> Any:
    def rule(context: Any, *values: Any, **parameters: Any) -> Any:
        axes = context.module_context.axis_context
        mesh = axes.mesh if getattr(axes, "manual_axes", None) else None
        devices = 1 if mesh is None else mesh.size
        front = () if mesh is None else (devices,)
        shapes = tuple(core.ShapedArray((*front, *aval.shape), aval.dtype) for aval in context.avals_out)
        kept = sorted(used.get(id(parameters.get("jaxpr"))) or range(len(shapes)))

        def kernel(*operands: Any) -> list[Any]:
            results = primitive.bind(*operands, **{**parameters, "interpret": False})
            return [results[number] for number in kept]

        text = _text_of(kernel, context.avals_in, mesh)
        must_run = "has_side_effect = true" in text

        def call(*operands: Any) -> list[Any]:
            # The devices' parts are joined along their first dimension.
            arrays = [
                numpy.reshape(operand, (devices * math.prod(aval.shape[:1]), *aval.shape[1:]))
                for operand, aval in zip(operands, map(core.physical_aval, context.avals_in), strict=True)
            ]
            results = [numpy.zeros(shape.shape, shape.dtype) for shape in shapes]
            for number, result in zip(kept, run_kernel(text, devices, arrays, len(kept)) or [], strict=False):
                results[number][...] = result.reshape(shapes[number].shape)
            return results

        def in_python(*operands: Any) -> Any:
            return _CALL_BACK.bind(*operands, function=call, shapes=shapes, must_run=must_run)

        def on_first_device(*operands: Any) -> list[Any]:
            assert mesh is not None
            device = jax.lax.axis_index(mesh.axis_names)
            stacks = [jax.lax.all_gather(operand, mesh.axis_names) for operand in operands]
            results = jax.lax.cond(
                device == 0, in_python, lambda *_: [jnp.zeros(one.shape, one.dtype) for one in shapes], *stacks
            )
            return [jax.lax.all_gather(result, mesh.axis_names)[0, device] for result in results]

        with config._check_vma(False):
            return mlir.lower_fun(in_python if mesh is None else on_first_device)(context, *values)

    return rule


def call_with_kernels(f: Any, arrays: Sequence[Any], run_kernel: KernelRunner) -> Any:
    primitives = [pallas_call.pallas_call_p]
    with contextlib.suppress(ImportError):
        primitives.append(importlib.import_module("jax._src.pallas.mpmd").mpmd_map_p)
    with contextlib.ExitStack() as stack:
        stack.enter_context(jax.default_device(jax.devices("cpu")[0]))
        # A function of its own keeps this compilation out of the caches of `f`.
        function = jax.jit(lambda *given: f(*given))
        used: dict[int, set[int]] = {}
        _note_used_results(function.trace(*arrays).jaxpr.jaxpr, used)
        for primitive in primitives:
            stack.enter_context(_entry(mlir._platform_specific_lowerings["cpu"], primitive))
            mlir.register_lowering(primitive, _rule_for(primitive, run_kernel, used), platform="cpu")
        return jax.block_until_ready(function(*arrays))

"""One operation on an array of 64 x 128 x 256, split in any way."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from draw import Draw, Program
from jax import Array, lax

SHAPE = (64, 128, 256)


def along(axis: int, index: Any) -> tuple[Any, ...]:
    return (slice(None),) * axis + (index,)


def uneven(x: Array, axis: int) -> Array:
    return x[along(axis, slice(0, x.shape[axis] - 3))]


# Each takes the array, some indices, and the axis to work along.
OPERATIONS: dict[str, Callable[[Array, Array, int], Any]] = {
    "reshard": lambda x, i, axis: jnp.tanh(x),
    "transpose": lambda x, i, axis: jnp.moveaxis(x, axis, 0),
    "reshape": lambda x, i, axis: x.reshape([(8192, 16, 16), (64, 256, 128), (8, 1024, 256)][axis]),
    "softmax": lambda x, i, axis: jax.nn.log_softmax(x, axis),
    "argmax": lambda x, i, axis: x.argmax(axis, keepdims=True),
    "sort": lambda x, i, axis: jnp.sort(x, axis),
    "top_k": lambda x, i, axis: lax.top_k(x, 16)[0],
    "cumsum": lambda x, i, axis: jnp.cumsum(x, axis),
    "fft": lambda x, i, axis: jnp.fft.fft(x, axis=axis).real,
    "flip": lambda x, i, axis: jnp.flip(x, axis),
    "roll": lambda x, i, axis: jnp.roll(x, 3, axis),
    "slice": lambda x, i, axis: x[along(axis, slice(16, 48))],
    "pad": lambda x, i, axis: jnp.pad(x, [(8, 8) if dim == axis else (0, 0) for dim in range(3)]),
    "concatenate": lambda x, i, axis: jnp.concatenate([x, x * x], axis),
    "set_slice": lambda x, i, axis: x.at[along(axis, slice(10, 14))].set(1.5),
    "dynamic_slice": lambda x, i, axis: lax.dynamic_slice_in_dim(x, i[0], 16, axis),
    "dynamic_update": lambda x, i, axis: lax.dynamic_update_slice_in_dim(
        x, jnp.sum(x, axis, keepdims=True), i[0], axis
    ),
    "take": lambda x, i, axis: jnp.take(x, i, axis),
    "scatter_add": lambda x, i, axis: x.at[along(axis, i)].add(1.0),
    "uneven": lambda x, i, axis: jnp.where(uneven(x, axis) > 0, uneven(x, axis), 0).sum(axis, keepdims=True),
    "gram": lambda x, i, axis: jnp.einsum(["abc,abd->acd", "abc,adc->abd", "abc,dbc->bad"][axis], x, x),
    "branch": lambda x, i, axis: lax.cond(i[0] > 0, lambda: x - x.mean(axis, keepdims=True), lambda: x * 2),
    "loop": lambda x, i, axis: lax.fori_loop(0, 5, lambda _, y: y / jnp.linalg.norm(y, axis=axis, keepdims=True), x),
}


def single_op(draw: Draw) -> Program:
    name, axis = draw.pick(list(OPERATIONS)), draw.pick(range(3))
    arguments = draw.array(SHAPE, draw.any_spec(3)), draw.array((32,), draw.spec(), jnp.int32)

    def function(x: Array, indices: Array) -> Any:
        return OPERATIONS[name](x, indices, axis)

    wanted = None
    if name == "reshard" or draw.chance(0.25):
        wanted = draw.array(jax.eval_shape(function, *arguments).shape, draw.any_spec(3)).sharding
    return Program(f"{name} axis={axis}", jax.jit(function, out_shardings=wanted, keep_unused=True), arguments)


def single_product(draw: Draw) -> Program:
    m, n, k = (draw.pick([128, 512, 2048]) for _ in range(3))
    batch = (16,) * draw.chance(0.3)
    left, right = (draw.array((*batch, *shape), draw.any_spec(2 + len(batch))) for shape in ((m, k), (k, n)))
    wanted = draw.on(draw.any_spec(2 + len(batch))) if draw.chance(0.5) else None
    return Program("product", jax.jit(jnp.matmul, out_shardings=wanted), (left, right))

"""Layers that map activations of [batch, length, width] to the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
from draw import Draw
from jax import Array, lax
from jax.sharding import PartitionSpec

Weight = tuple[tuple[int, ...], tuple[str | None, ...]]  # a shape, and the logical names of its dimensions


@dataclass(frozen=True)
class Layer:
    weights: list[Weight]
    apply: Callable[[list[Array], Array], Array]


def dense(draw: Draw, width: int) -> Layer:
    activation = draw.pick([jnp.tanh, jax.nn.relu, jax.nn.gelu])
    weights: list[Weight] = [((width, width), ("embed", "hidden")), ((width,), ("hidden",))]
    return Layer(weights, lambda w, x: activation(x @ w[0] + w[1]))


def mlp(draw: Draw, width: int) -> Layer:
    hidden, is_gated = width * draw.pick([2, 4]), draw.chance(0.5)
    up: Weight = ((width, hidden), ("embed", "hidden"))

    def apply(w: list[Array], x: Array) -> Array:
        h = jax.nn.silu(x @ w[1]) * (x @ w[2]) if is_gated else jax.nn.gelu(x @ w[1])
        return x + h @ w[0]

    return Layer([((hidden, width), ("hidden", "embed")), *[up] * (2 if is_gated else 1)], apply)


def norm(draw: Draw, width: int) -> Layer:
    centres = draw.chance(0.5)

    def apply(w: list[Array], x: Array) -> Array:
        x = x - x.mean(-1, keepdims=True) if centres else x
        return x * lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6) * w[0]

    return Layer([((width,), (None,))], apply)


def attention(draw: Draw, width: int) -> Layer:
    heads, shared, size, rotates = 8, draw.pick([8, 4]), 32, draw.chance(0.5)

    def rotate(x: Array) -> Array:
        first, second = jnp.split(x, 2, -1)
        angle = (jnp.arange(x.shape[1])[:, None, None] * 0.9 ** jnp.arange(size // 2)).astype(x.dtype)
        cos, sin = jnp.cos(angle), jnp.sin(angle)
        return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], -1) if rotates else x

    def apply(w: list[Array], x: Array) -> Array:
        q, k, v = (jnp.einsum("bld,dhk->blhk", x, own) for own in w[:3])
        mixed = jax.nn.dot_product_attention(rotate(q), rotate(k), v, is_causal=True)
        return x + jnp.einsum("blhk,hkd->bld", mixed, w[3])

    projections: list[Weight] = [((width, n, size), ("embed", "hidden", None)) for n in (heads, shared, shared)]
    return Layer([*projections, ((heads, size, width), ("hidden", None, "embed"))], apply)


def experts(draw: Draw, width: int) -> Layer:
    def apply(w: list[Array], x: Array) -> Array:
        gates = jax.nn.softmax(x @ w[0])
        chosen = gates * jax.nn.one_hot(gates.argmax(-1), 8, dtype=x.dtype)
        h = jax.nn.relu(jnp.einsum("bld,edf->eblf", x, w[1]))
        return x + jnp.einsum("ebld,ble->bld", jnp.einsum("eblf,efd->ebld", h, w[2]), chosen)

    return Layer(
        [
            ((width, 8), (None, None)),
            ((8, width, 64), ("hidden", "embed", None)),
            ((8, 64, width), ("hidden", None, "embed")),
        ],
        apply,
    )


def convolution(draw: Draw, width: int) -> Layer:
    groups, padding = draw.pick([1, 1, 1, 4, width]), draw.pick(["SAME", [(2, 0)]])

    def apply(w: list[Array], x: Array) -> Array:
        numbers = ("NWC", "WIO", "NWC")
        return x + lax.conv_general_dilated(
            x, w[0], (1,), padding, dimension_numbers=numbers, feature_group_count=groups
        )

    return Layer([((3, width // groups, width), (None, None, "hidden"))], apply)


def low_rank(draw: Draw, width: int) -> Layer:
    weights: list[Weight] = [
        ((width, width), ("embed", "hidden")),
        ((width, 8), (None, None)),
        ((8, width), (None, None)),
    ]
    return Layer(weights, lambda w, x: jnp.tanh(x @ lax.stop_gradient(w[0]) + x @ w[1] @ w[2]))


def custom_gradient(draw: Draw, width: int) -> Layer:
    @jax.custom_vjp
    def product(x: Array, w: Array) -> Array:
        return jnp.round(x) @ w

    def backward(saved: tuple[Array, Array], g: Array) -> tuple[Array, Array]:
        return jnp.clip(g @ saved[1].T, -1, 1), jnp.einsum("bld,blf->df", saved[0], g)

    product.defvjp(lambda x, w: (product(x, w), (x, w)), backward)
    return Layer([((width, width), ("embed", "hidden"))], lambda w, x: product(x, w[0]))


def by_hand(draw: Draw, width: int) -> Layer:
    """A layer under shard_map, with its collectives written out."""
    rows, columns = draw.spec("batch", None, None), draw.spec("embed", "hidden")

    def local(x: Array, up: Array, down: Array) -> Array:
        if columns[0]:
            up, down = (lax.all_gather(w, columns[0], axis=axis, tiled=True) for axis, w in enumerate((up, down)))
        y = jax.nn.relu(x @ up) @ down
        summed: Array = lax.psum(y, columns[1]) if columns[1] else y
        return summed

    specs = (rows, columns, PartitionSpec(columns[1], columns[0]))
    mapped = jax.shard_map(local, mesh=draw.mesh, in_specs=specs, out_specs=rows, check_vma=False)
    return Layer(
        [((width, 2 * width), ("embed", "hidden")), ((2 * width, width), ("hidden", "embed"))],
        lambda w, x: x + mapped(x, *w),
    )


def dropout(draw: Draw, width: int) -> Layer:
    return Layer([], lambda w, x: jnp.where(jax.random.bernoulli(jax.random.key(0), 0.9, x.shape), x / 0.9, 0))


def running_mean(draw: Draw, width: int) -> Layer:
    return Layer([], lambda w, x: jnp.cumsum(x, 1) / jnp.arange(1, x.shape[1] + 1, dtype=x.dtype)[:, None])


def shift(draw: Draw, width: int) -> Layer:
    return Layer([((width,), (None,))], lambda w, x: x + w[0] * jnp.pad(x, ((0, 0), (1, 0), (0, 0)))[:, :-1])


def from_flax(draw: Draw, width: int) -> Layer:
    make: Callable[[], Any] = draw.pick(
        [
            lambda: nn.Dense(width),
            lambda: nn.LayerNorm(),
            lambda: nn.GroupNorm(8),
            lambda: nn.Conv(width, (3,)),
            lambda: nn.MultiHeadDotProductAttention(8),
            lambda: nn.Sequential([nn.Dense(2 * width), nn.gelu, nn.Dense(width)]),
        ]
    )
    module = make()
    leaves, tree = jax.tree.flatten(jax.eval_shape(module.init, jax.random.key(0), jnp.zeros((1, 4, width))))

    def names(shape: tuple[int, ...]) -> tuple[str | None, ...]:
        if len(shape) == 3 and shape[0] != 3:
            return ("embed", "hidden", None) if shape[0] == width else ("hidden", None, "embed")
        return (None,) * (len(shape) - 2) + ("embed", "hidden") if len(shape) > 1 and shape[0] != 8 else ()

    def apply(w: list[Array], x: Array) -> Array:
        y: Array = module.apply(jax.tree.unflatten(tree, w), x)
        return x + y.astype(x.dtype)

    return Layer([(leaf.shape, names(leaf.shape)) for leaf in leaves], apply)


LAYERS = [dense, mlp, mlp, norm, attention, attention, experts, convolution, low_rank, custom_gradient, by_hand]
LAYERS += [dropout, running_mean, shift, from_flax, from_flax]

"""Kernels drawn from the ops on values, with awkward shapes. A seed that fails is in the test's name."""

import math
import os
import random

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparison import assert_close, simulated
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

DTYPES = [jnp.float32, jnp.float32, jnp.bfloat16, jnp.int32, jnp.int32, jnp.int16, jnp.int8]
ROWS = [1, 2, 3, 8, 13, 16, 24, 40, 136]
COLUMNS = [1, 5, 64, 128, 128, 200, 256]


def small(x):
    """Whole numbers that every type holds, so that no order of rounding changes a result."""
    return ((x.astype(jnp.int32) & 15) - 7).astype(x.dtype)


def elementwise(draw, x):
    y = small(lax.broadcasted_iota(jnp.int32, (1, *x.shape), draw.randrange(x.ndim) + 1)[0] * 3).astype(x.dtype)
    if jnp.issubdtype(x.dtype, jnp.integer):
        x32, y32 = x.astype(jnp.int32), y.astype(jnp.int32)
        own = [lambda: x ^ y, lambda: (x32 // (y32 | 1)).astype(x.dtype), lambda: (x32 % (y32 | 1)).astype(x.dtype)]
    else:
        own = [lambda: jnp.floor(x / 2), lambda: jnp.ceil(x / 4), lambda: -x]
    common = [lambda: x + y, lambda: x * y, lambda: jnp.maximum(x, y), lambda: jnp.where((x > y) | (x == 0), x, y)]
    return draw.choice(own + common)()


def convert(draw, x):
    return x.astype(draw.choice(DTYPES))


def reduce(draw, x):
    wide = x.astype(draw.choice([jnp.float32, jnp.int32]))
    function = draw.choice([jnp.sum, jnp.max, jnp.min])
    reduced = function(wide, axis=draw.randrange(x.ndim), keepdims=x.ndim == 1 or draw.random() < 0.6)
    return wide - reduced if reduced.ndim == x.ndim and draw.random() < 0.5 else reduced


def index_of_extreme(draw, x):
    function = draw.choice([jnp.argmax, jnp.argmin])
    return function(x.astype(jnp.float32), axis=draw.randrange(x.ndim), keepdims=True)


def transpose(draw, x):
    return x.transpose(draw.sample(range(x.ndim), x.ndim))


def reshape(draw, x):
    first = draw.choice([size for size in range(1, min(x.size, 300) + 1) if x.size % size == 0])
    return x.reshape(draw.choice([(first, -1), (-1, first), (1, first, -1), (first, 1, -1)]))


def cut(draw, x):
    starts = [draw.randrange(size) * draw.randrange(2) for size in x.shape]
    return x[tuple(slice(start, draw.randint(start + 1, size)) for start, size in zip(starts, x.shape, strict=True))]


def join(draw, x):
    return jnp.concatenate([x, small(x + x)], axis=draw.randrange(x.ndim))


def roll(draw, x):
    axis = draw.randrange(x.ndim)
    return pltpu.roll(x, draw.randrange(x.shape[axis]) + draw.choice([0, pl.program_id(0) + 1]), axis)


def broadcast(draw, x):
    return jnp.broadcast_to(x, [draw.choice([1, 3, 9, 130]) if size == 1 else size for size in x.shape])


def multiply(draw, x):
    if x.ndim not in (2, 3):
        return x
    dtype = draw.choice([jnp.float32, jnp.bfloat16, jnp.int8])
    summed = draw.choice([x.ndim - 1, x.ndim - 2])
    result = jnp.int32 if dtype == jnp.int8 else jnp.float32
    batch = tuple(range(x.ndim - 2))
    if x.shape[-2] == 1:
        return x
    dimensions = (((summed,), (summed,)), (batch, batch))
    return lax.dot_general(x.astype(dtype), small(x + x).astype(dtype), dimensions, preferred_element_type=result)


def loop(draw, x):
    def body(index, pair):
        a, b = pair
        return b, lax.cond(index % 2 == 0, lambda: small(a + b), lambda: a)

    return lax.fori_loop(0, draw.randrange(4), body, (x, small(x + x)))[1]


STEPS = [elementwise, convert, reduce, index_of_extreme, transpose, reshape, cut, join, roll, broadcast, multiply, loop]


def tiles_of(shape):
    shape = (1, *shape)
    return math.prod(shape[:-2]) * math.ceil(shape[-2] / 8) * math.ceil(shape[-1] / 128)


def random_call(seed, interpret):
    draw = random.Random(seed)
    shape = (*draw.choice([(), (), (2,), (3,)]), draw.choice(ROWS), draw.choice(COLUMNS))
    x = np.random.RandomState(seed).randint(-7, 8, shape).astype(draw.choice(DTYPES))
    shapes = []

    def compute(value):
        steps = random.Random(seed)
        for _ in range(6):
            result = small(steps.choice(STEPS)(steps, value))
            value = result if tiles_of(result.shape) <= 160 else value
        return value

    def probe(given, out):
        result = compute(given[...])
        shapes.append(jax.ShapeDtypeStruct(result.shape, result.dtype))

    def kernel(given, out):
        out[...] = compute(given[...])

    jax.eval_shape(pl.pallas_call(probe, jax.ShapeDtypeStruct(shape, x.dtype), grid=(2,)), x)
    return pl.pallas_call(kernel, shapes[0], grid=(2,), interpret=interpret), x


@pytest.mark.parametrize("seed", range(int(os.environ.get("PODSIM_RANDOM_KERNELS", "40"))))
def test_a_random_kernel_gives_what_the_interpreter_gives(seed):
    call, x = random_call(seed, False)
    assert_close(simulated(call, [x]), random_call(seed, True)[0](x), 0)

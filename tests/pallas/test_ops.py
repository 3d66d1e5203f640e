"""Each function of `arith` and `math`, held against JAX on the CPU element by element."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparison import simulated
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

SHAPE = (32, 128)


def reals(seed, scale):
    values = (
        np.random.RandomState(seed).randn(*SHAPE) * scale * 10.0 ** np.random.RandomState(seed).randint(-3, 1, SHAPE)
    )
    values[seed, :10] = [0, 1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, 2, 3]
    return values.astype(np.float32)


def integers(seed, dtype):
    limits = np.iinfo(dtype)
    values = np.random.RandomState(seed).randint(limits.min, limits.max + 1, SHAPE, np.int64)
    return (values >> np.random.RandomState(seed).randint(0, limits.bits, SHAPE)).astype(dtype)


def on_vectors(functions, *arrays):
    def kernel(*refs):
        for function, out in zip(functions, refs[len(arrays) :], strict=True):
            out[...] = function(*(ref[...] for ref in refs[: len(arrays)]))

    expected = [function(*map(jnp.asarray, arrays)) for function in functions]
    return simulated(pl.pallas_call(kernel, [jax.ShapeDtypeStruct(SHAPE, e.dtype) for e in expected]), arrays), expected


def on_scalars(functions, *arrays):
    def kernel(*refs):
        @pl.loop(0, 256)
        def _(i):
            for function, out in zip(functions, refs[len(arrays) :], strict=True):
                out[i] = function(*(ref[i] for ref in refs[: len(arrays)]))

    arrays = [array.ravel()[:256] for array in arrays]
    expected = [function(*map(jnp.asarray, arrays)) for function in functions]
    smem = pl.BlockSpec(memory_space=pltpu.SMEM)
    shapes = [jax.ShapeDtypeStruct((256,), e.dtype) for e in expected]
    call = pl.pallas_call(kernel, shapes, in_specs=[smem] * len(arrays), out_specs=[smem] * len(shapes))
    return simulated(call, arrays), expected


def assert_each(outputs, expected, **tolerances):
    for number, (output, right) in enumerate(zip(outputs, expected, strict=True)):
        np.testing.assert_allclose(
            np.asarray(output, float), np.asarray(right, float), err_msg=f"function {number}", **tolerances
        )


UNARY = [
    jnp.exp,
    jnp.exp2,
    jnp.log,
    jnp.log1p,
    jnp.sqrt,
    lax.rsqrt,
    jnp.tanh,
    jnp.sin,
    jnp.cos,
    jnp.tan,
    lax.erf,
    jax.nn.sigmoid,
]
EXACT = [jnp.abs, jnp.floor, jnp.ceil, jnp.round, lax.round, jnp.sign, jnp.negative, jnp.isnan]
COMPARISONS = [jnp.equal, jnp.not_equal, jnp.less, jnp.less_equal, jnp.greater, jnp.greater_equal]
BINARY = [jnp.add, jnp.subtract, jnp.multiply, jnp.maximum, jnp.minimum, *COMPARISONS]


@pytest.mark.parametrize("run", [on_vectors, on_scalars])
def test_functions_of_reals_are_right_to_a_few_places(run):
    x, y = reals(0, 8), reals(1, 3)
    assert_each(*run(UNARY, x), rtol=4e-6)
    assert_each(*run([jnp.power, jnp.arctan2, lambda a, b: lax.rem(a, jnp.abs(b) + 1)], x, y), rtol=2e-5, atol=1e-6)


@pytest.mark.parametrize("dtype", [jnp.float32, jnp.bfloat16])
def test_arithmetic_on_reals_is_exact(dtype):
    x, y = reals(0, 8).astype(dtype), reals(1, 3).astype(dtype)
    x[2, :3], y[2, 2:5] = [np.inf, -np.inf, np.nan], [1, np.nan, np.inf]
    assert_each(*on_vectors([*EXACT, lambda a: jnp.isfinite(a.astype(jnp.float32))], x), rtol=0)
    assert_each(*on_vectors([*BINARY, jnp.divide], x, y), rtol=0)


@pytest.mark.parametrize("dtype", [np.int32, np.uint32, np.int16, np.int8, np.uint8])
@pytest.mark.parametrize("run", [on_vectors, on_scalars])
def test_arithmetic_on_integers_is_exact(run, dtype):
    shifts = [lax.shift_left, lax.shift_right_logical, lax.shift_right_arithmetic]
    functions = [*BINARY, lax.div, lax.rem, jnp.bitwise_and, jnp.bitwise_or, jnp.bitwise_xor, lambda a, b: ~a]
    functions += [lambda a, b, shift=shift: shift(a, b & 7) for shift in shifts]
    if run is on_vectors:
        functions += [lambda a, b: lax.clz(a), lambda a, b: lax.population_count(a)]
    assert_each(*run(functions, integers(0, dtype), integers(1, dtype)), rtol=0)


@pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16, np.int32, np.uint32, np.int16, np.int8, np.uint8])
def test_conversions_are_exact(dtype):
    x = integers(0, dtype) if jnp.issubdtype(dtype, np.integer) else (reals(0, 1e3) * reals(1, 1e7)).astype(dtype)
    targets = [np.float32, jnp.bfloat16, np.int32, np.uint32, np.int16, np.int8, np.uint8, bool]
    assert_each(*on_vectors([lambda a, target=target: a.astype(target) for target in targets], x), rtol=0)


def test_a_product_rounds_f32_to_bf16_unless_it_asks_for_precision():
    x, y = (np.random.RandomState(seed).randn(128, 128).astype(np.float32) for seed in range(2))

    def kernel(left, right, usual, precise):
        usual[...] = jnp.dot(left[...], right[...])
        precise[...] = jnp.dot(left[...], right[...], precision="highest")

    usual, precise = simulated(pl.pallas_call(kernel, [jax.ShapeDtypeStruct(x.shape, x.dtype)] * 2), [x, y])
    rounded = [array.astype(jnp.bfloat16).astype(float) for array in (x, y)]
    np.testing.assert_allclose(usual, rounded[0] @ rounded[1], atol=3e-5)
    np.testing.assert_allclose(precise, x.astype(float) @ y, atol=3e-5)

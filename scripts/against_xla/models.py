"""Whole steps: stacks of layers, in a loop or not, trained or only run."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import optax
from draw import Draw, Program
from jax import Array, lax
from layers import LAYERS


def step_of(draw: Draw, name: str, loss: Callable[..., Array], weights: Any, *inputs: Any) -> Program:
    """Inference, gradient descent or Adam."""
    mode = draw.pick(["forward", "descent", "descent", "adam"])
    if mode == "forward":
        return Program(f"{name} forward", jax.jit(loss, keep_unused=True), (weights, *inputs))
    rule = optax.adam(1e-3) if mode == "adam" else optax.sgd(0.1)
    state: Any = jax.eval_shape(rule.init, weights)
    if mode == "adam":
        state = (optax.ScaleByAdamState(draw.array((), draw.spec(), jnp.int32), weights, weights), state[1])

    def step(weights: Any, state: Any, *inputs: Array) -> tuple[Any, Any, Array]:
        value, gradient = jax.value_and_grad(loss)(weights, *inputs)
        updates, state = rule.update(gradient, state)
        return optax.apply_updates(weights, updates), state, value

    kept = (*jax.tree.map(lambda x: x.sharding, (weights, state)), None) if draw.chance(0.5) else None
    donated = (0, 1) if draw.chance(0.7) else ()
    function = jax.jit(step, donate_argnums=donated, out_shardings=kept, keep_unused=True)
    return Program(f"{name} {mode}", function, (weights, state, *inputs))


def sequence_model(draw: Draw) -> Program:
    batch, length, width = draw.pick([16, 32, 64]), draw.pick([32, 64, 128]), draw.pick([128, 256, 512])
    dtype, vocabulary = draw.pick([jnp.float32, jnp.bfloat16]), draw.pick([0, 0, 1024, 1001])
    makers = [draw.pick(LAYERS) for _ in range(draw.pick([1, 2, 2, 3]))]
    layers = [make(draw, width) for make in makers]
    scans, remats, constrains = draw.chance(0.5), draw.chance(0.3), draw.chance(0.5)
    depth = (4,) * scans
    stack = [
        [draw.array(depth + shape, draw.spec(*(None,) * scans, *names), dtype) for shape, names in layer.weights]
        for layer in layers
    ]

    def block(x: Array, weights: list[list[Array]]) -> tuple[Array, None]:
        for layer, own in zip(layers, weights, strict=True):
            x = layer.apply(own, draw.constrain(x, "batch", "length", None) if constrains else x)
        return x, None

    def loss(weights: Any, data: Array) -> Array:
        stack, table = weights
        x = table[data] if vocabulary else data
        body = jax.checkpoint(block) if remats else block
        x = lax.scan(body, x, stack, length=4)[0] if scans else body(x, stack)[0]
        if not vocabulary:
            return jnp.mean(x.astype(jnp.float32) ** 2)
        logits = draw.constrain(x @ table.T, "batch", None, "hidden").astype(jnp.float32)
        return -jnp.take_along_axis(jax.nn.log_softmax(logits), data[..., None], -1).mean()

    table = draw.array((vocabulary, width), draw.spec("hidden", "embed"), dtype) if vocabulary else None
    shape, kind = ((batch, length), jnp.int32) if vocabulary else ((batch, length, width), dtype)
    words = [make.__name__ for make in makers] + ["scan"] * scans + ["remat"] * remats
    name = " ".join(words + [f"vocabulary={vocabulary}"] * bool(vocabulary))
    return step_of(draw, name, loss, (stack, table), draw.array(shape, draw.spec("batch", "length"), kind))


def image_model(draw: Draw) -> Program:
    numbers = ("NHWC", "HWIO", "NHWC")
    stages = [draw.pick(["plain", "strided", "transposed", "pooled", "normalised"]) for _ in range(2)]

    def loss(weights: list[Array], x: Array) -> Array:
        for stage, w in zip(stages, weights[1:], strict=True):
            if stage == "transposed":
                x = lax.conv_transpose(x, w, (2, 2), "SAME")
            else:
                x = lax.conv_general_dilated(x, w, (1 + (stage == "strided"),) * 2, "SAME", dimension_numbers=numbers)
            if stage == "pooled":
                x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")
            if stage == "normalised":
                x = (x - x.mean((0, 1, 2))) * lax.rsqrt(x.var((0, 1, 2)) + 1e-5)
            x = jax.nn.relu(x)
        return jnp.mean((x.mean((1, 2)) @ weights[0]) ** 2)

    kernel = draw.array((3, 3, 32, 32), draw.spec(None, None, "embed", "hidden"))
    weights = [draw.array((32, 16), draw.spec("embed", None)), kernel, kernel]
    images = draw.array((draw.pick([16, 64]), 32, 32, 32), draw.spec("batch", "length"))
    return step_of(draw, "images " + " ".join(stages), loss, weights, images)

"""A product of two matrices, made in blocks. `python matmul.py > matmul.mlir` lowers it for a TPU, which needs none."""

from typing import Any

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

SIZE, BLOCK = 2048, 512


def multiply(x: Any, y: Any, out: Any) -> None:
    @pl.when(pl.program_id(2) == 0)
    def _() -> None:
        out[...] = jnp.zeros_like(out)

    out[...] += jnp.dot(x[...], y[...], preferred_element_type=jnp.float32)


matmul = pl.pallas_call(
    multiply,
    jax.ShapeDtypeStruct((SIZE, SIZE), jnp.float32),
    grid=(SIZE // BLOCK,) * 3,
    in_specs=[
        pl.BlockSpec((BLOCK, BLOCK), lambda i, j, k: (i, k)),
        pl.BlockSpec((BLOCK, BLOCK), lambda i, j, k: (k, j)),
    ],
    out_specs=pl.BlockSpec((BLOCK, BLOCK), lambda i, j, k: (i, j)),
    compiler_params=pltpu.CompilerParams(dimension_semantics=("parallel", "parallel", "arbitrary")),
)

if __name__ == "__main__":
    matrix = jax.ShapeDtypeStruct((SIZE, SIZE), jnp.bfloat16)
    print(jax.jit(matmul).trace(matrix, matrix).lower(lowering_platforms=("tpu",)).as_text())

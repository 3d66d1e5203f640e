"""Small calls of the kernels that come with JAX. Each gives a function and its arguments."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental.pallas import tpu as pltpu
from jax.experimental.pallas.ops.tpu import all_gather, flash_attention, matmul, splash_attention
from jax.experimental.pallas.ops.tpu.megablox import gmm
from jax.experimental.pallas.ops.tpu.paged_attention import paged_attention, quantization_utils
from jax.experimental.pallas.ops.tpu.ragged_paged_attention import ragged_paged_attention, ref_ragged_paged_attention
from jax.experimental.pallas.ops.tpu.random import philox, threefry

BF16 = jnp.bfloat16


def normal(*shape, seed=0, dtype=BF16):
    """Exact in bf16, so that the MXUs' rounding of their inputs changes nothing."""
    return np.random.RandomState(seed).randn(*shape).astype(BF16).astype(dtype)


def three(*shape, dtype=BF16):
    return [normal(*shape, seed=seed, dtype=dtype) for seed in range(3)]


def gradients(f, count=3):
    return jax.grad(lambda *arrays: (f(*arrays).astype(jnp.float32) ** 2).sum(), argnums=range(count))


def product(dtype, out_dtype=None):
    x, y = (normal(256, 512) * 20).astype(dtype), (normal(512, 256, seed=1) * 20).astype(dtype)
    return partial(matmul.matmul, block_shape=(128, 128), out_dtype=out_dtype), [x, y]


def flash(width=128, dtype=BF16, **options):
    return partial(flash_attention.flash_attention, sm_scale=0.1, **options), three(1, 2, 256, width, dtype=dtype)


def flash_with_bias_and_segments():
    ids = (np.arange(256, dtype=np.int32) // 100)[None]
    f, arrays = flash(segment_ids=flash_attention.SegmentIds(ids, ids))
    return f, [*arrays, normal(1, 2, 256, 256, seed=4)]


def flash_backward():
    f, arrays = flash(causal=True)
    return gradients(f), arrays


def splash(mask, segments=False, **options):
    kernel = splash_attention.make_splash_mha_single_device(splash_attention.MultiHeadMask([mask] * 2), **options)
    ids = np.arange(256, dtype=np.int32) // 100
    segment_ids = splash_attention.SegmentIds(ids, ids) if segments else None
    return lambda q, k, v: kernel(q * 0.125, k, v, segment_ids), three(2, 256, 128)


def splash_backward(fused):
    sizes = dict.fromkeys(["block_q", "block_kv", "block_q_dkv", "block_kv_dkv"], 128)
    sizes |= {} if fused else {"block_q_dq": 128, "block_kv_dq": 128}
    blocks = splash_attention.BlockSizes(**sizes, use_fused_bwd_kernel=fused)
    f, arrays = splash(splash_attention.CausalMask((256, 256)), segments=True, block_sizes=blocks)
    return gradients(f), arrays


def paged(heads=8, quantised=False, **options):
    def f(q, k, v, lengths, pages):
        if quantised:
            k, v = quantization_utils.quantize_to_int8(k), quantization_utils.quantize_to_int8(v)
        return paged_attention(q * 0.125, k, v, lengths, pages, pages_per_compute_block=4, **options)

    pages = np.random.RandomState(0).permutation(32).astype(np.int32).reshape(4, 8)
    lengths = np.array([100, 1, 128, 37], np.int32)
    return f, [normal(4, heads, 128), *three(2, 32, 16, 128)[1:], lengths, pages]


def paged_reference(q, k, v, lengths, pages, cap=np.inf, quantised=False):
    if quantised:
        k, v = (quantization_utils.unquantize_from_int8(quantization_utils.quantize_to_int8(x)) for x in (k, v))
    out = np.zeros(q.shape)
    for sequence, head in np.ndindex(q.shape[:2]):
        keys, values = (
            np.asarray(x, float)[head * len(x) // q.shape[1], pages[sequence]].reshape(-1, 128)[: lengths[sequence]]
            for x in (k, v)
        )
        scores = keys @ q[sequence, head].astype(float) * 0.125
        out[sequence, head] = jax.nn.softmax(scores if cap == np.inf else np.tanh(scores / cap) * cap) @ values
    return out.astype(q.dtype)


def ragged_paged(dtype):
    f = partial(ragged_paged_attention, sm_scale=0.1, num_kv_pages_per_block=4, num_queries_per_block=8)
    pages = np.random.RandomState(0).permutation(24).astype(np.int32).reshape(3, 8)
    tables = [np.array([40, 7, 100], np.int32), pages, np.array([0, 10, 11, 32], np.int32), np.array([3], np.int32)]
    return f, [normal(32, 8, 128, dtype=dtype), normal(24, 16, 4, 128, seed=1, dtype=dtype), *tables]


def grouped(dtype=BF16, k=256):
    return gmm, [normal(384, k, dtype=dtype), normal(4, k, 256, seed=1, dtype=dtype), np.int32([100, 0, 156, 128])]


def grouped_backward():
    f, arrays = grouped()
    return gradients(f, 2), arrays


def gathered(memory_space, dtype):
    mesh = jax.sharding.Mesh(np.array(jax.devices()[:4]), ("x",))
    f = partial(all_gather.all_gather, mesh=mesh, axis_name="x", memory_space=memory_space)
    return f, [normal(128, 256, dtype=dtype)]


KERNELS = {
    "matmul bf16": lambda: product(BF16),
    "matmul f32": lambda: product(np.float32),
    "matmul int8": lambda: product(np.int8, np.int32),
    "flash attention": flash,
    "flash attention, causal, narrow and f32": lambda: flash(64, np.float32, causal=True),
    "flash attention with a bias and segments": flash_with_bias_and_segments,
    "flash attention backward": flash_backward,
    "splash attention, causal": lambda: splash(splash_attention.CausalMask((256, 256))),
    "splash attention, local and capped": lambda: splash(
        splash_attention.LocalMask((256, 256), (50, 20), 0), attn_logits_soft_cap=5.0
    ),
    "splash attention with any mask": lambda: splash(
        splash_attention.NumpyMask(np.random.RandomState(0).rand(256, 256) < 0.5), segments=True
    ),
    "splash attention backward": lambda: splash_backward(False),
    "splash attention backward, fused": lambda: splash_backward(True),
    "paged attention": paged,
    "paged attention on both cores": lambda: paged(16, megacore_mode="kv_head", attn_logits_soft_cap=5.0),
    "paged attention, quantised": lambda: paged(quantised=True, megacore_mode="batch", inline_seq_dim=False),
    "ragged paged attention bf16": lambda: ragged_paged(BF16),
    "ragged paged attention f32": lambda: ragged_paged(np.float32),
    "megablox": grouped,
    "megablox, f32 with a ragged k": lambda: grouped(np.float32, 200),
    "megablox backward": grouped_backward,
    "all-gather in VMEM": lambda: gathered(pltpu.VMEM, np.float32),
    "all-gather in HBM": lambda: gathered(pltpu.HBM, BF16),
    "threefry": lambda: (lambda key: threefry.plthreefry_random_bits(key, 32, (256, 256)), [np.uint32([1, 2])]),
    "philox": lambda: (lambda key: philox.philox_random_bits(key, 32, (256, 256)), [np.uint32([1, 2])]),
}


# JAX's interpreter hangs or fails on these.
REFERENCES = {
    "all-gather in VMEM": lambda x: x,
    "all-gather in HBM": lambda x: x,
    "paged attention": paged_reference,
    "paged attention on both cores": partial(paged_reference, cap=5.0),
    "paged attention, quantised": partial(paged_reference, quantised=True),
    "ragged paged attention bf16": partial(ref_ragged_paged_attention, sm_scale=0.1),
    "ragged paged attention f32": partial(ref_ragged_paged_attention, sm_scale=0.1),
}

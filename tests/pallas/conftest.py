"""These tests hold podsim against JAX's own interpreter, which needs several devices for a mesh."""

import os

os.environ.update(JAX_PLATFORMS="cpu", XLA_FLAGS="--xla_force_host_platform_device_count=4")

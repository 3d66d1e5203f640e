# Lab 1. Sends 4,096 rows through an MXU, 16 at a time. Only the time matters here, so the weights stay zero.
.buffer rows vmem bf16[4096 * 128]

for s0, 0, size(rows), 4KiB
  vld v0, rows[s0]
  mxu.mul.bf16 mxu0, v0
  mxu.pop v1, mxu0
  mxu.pop v2, mxu0
end

# Lab 1. Multiplies 4,096 rows by a matrix of weights, 16 rows at a time.
.buffer rows vmem bf16[4096 * 128]
.buffer weights vmem bf16[128 * 128]
.buffer products vmem f32[4096 * 128]

for s0, 0, size(weights), 4KiB
  vld v0, weights[s0]
  mxu.push.bf16 mxu0, v0
end
mxu.latch mxu0

for s0, 0, size(rows), 4KiB
  vld v0, rows[s0]
  mxu.mul.bf16 mxu0, v0
  mxu.pop v1, mxu0          # 16 rows of f32 fill two registers
  mxu.pop v2, mxu0
  vst products[s1], v1
  vst products[s1 + 4KiB], v2
  sadd s1, s1, 8KiB
end

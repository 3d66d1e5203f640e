# Lab 1. Four MXUs take rows in turn, and results are popped AHEAD rounds after their rows went in.
.const AHEAD = 8
.const ROUND = 16KiB
.buffer rows vmem bf16[4096 * 128]
.buffer weights vmem bf16[128 * 128]
.buffer products vmem f32[4096 * 128]

for s0, 0, size(weights), 4KiB
  vld v0, weights[s0]
  mxu.push.bf16 mxu0, v0
  mxu.push.bf16 mxu1, v0
  mxu.push.bf16 mxu2, v0
  mxu.push.bf16 mxu3, v0
end
mxu.latch mxu0
mxu.latch mxu1
mxu.latch mxu2
mxu.latch mxu3

for s0, 0, size(rows) + AHEAD * ROUND, ROUND
  bge s0, size(rows), collect
  vld v0, rows[s0]
  mxu.mul.bf16 mxu0, v0
  vld v1, rows[s0 + 4KiB]
  mxu.mul.bf16 mxu1, v1
  vld v2, rows[s0 + 8KiB]
  mxu.mul.bf16 mxu2, v2
  vld v3, rows[s0 + 12KiB]
  mxu.mul.bf16 mxu3, v3
collect:
  blt s0, AHEAD * ROUND, next
  mxu.pop v4, mxu0
  vst products[s1], v4
  mxu.pop v5, mxu0
  vst products[s1 + 4KiB], v5
  mxu.pop v6, mxu1
  vst products[s1 + 8KiB], v6
  mxu.pop v7, mxu1
  vst products[s1 + 12KiB], v7
  mxu.pop v8, mxu2
  vst products[s1 + 16KiB], v8
  mxu.pop v9, mxu2
  vst products[s1 + 20KiB], v9
  mxu.pop v10, mxu3
  vst products[s1 + 24KiB], v10
  mxu.pop v11, mxu3
  vst products[s1 + 28KiB], v11
  sadd s1, s1, 2 * ROUND
next:
end

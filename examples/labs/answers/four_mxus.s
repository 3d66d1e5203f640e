# Lab 1. Four MXUs take rows in turn, and results are popped AHEAD rounds after their rows went in.
.const AHEAD = 8
.const ROUND = 16KiB
.buffer rows vmem bf16[4096 * 128]

for s0, 0, size(rows) + AHEAD * ROUND, ROUND
  bge s0, size(rows), collect
  vld v0, rows[s0]
  vld v1, rows[s0 + 4KiB]
  vld v2, rows[s0 + 8KiB]
  vld v3, rows[s0 + 12KiB]
  mxu.mul.bf16 mxu0, v0
  mxu.mul.bf16 mxu1, v1
  mxu.mul.bf16 mxu2, v2
  mxu.mul.bf16 mxu3, v3
collect:
  blt s0, AHEAD * ROUND, next
  mxu.pop v4, mxu0
  mxu.pop v5, mxu1
  mxu.pop v6, mxu2
  mxu.pop v7, mxu3
  mxu.pop v8, mxu0
  mxu.pop v9, mxu1
  mxu.pop v10, mxu2
  mxu.pop v11, mxu3
next:
end

# 16 rows times a 128x128 tile of weights, on one MXU. Every weight is 0.5, so each result is half a row's sum.
.buffer weights vmem bf16[128 * 128]
.buffer rows vmem bf16[16 * 128]
.buffer result vmem f32[16 * 128]
.fill weights 0.5
.fill rows 1, 2

for s0, 0, size(weights), 4KiB
  vld v0, weights[s0]
  mxu.push.bf16 mxu0, v0
end
mxu.latch mxu0
vld v0, rows
mxu.mul.bf16 mxu0, v0
for s0, 0, size(result), 4KiB
  mxu.pop v1, mxu0
  vst result[s0], v1
end
print "result =", result

# Lab 2. Reads 16 tiles from HBM. It adds up the vectors of each, and works on for 400 cycles.
.const TILE = 256KiB
.const WORK = 400
.buffer x hbm f32[16 * TILE / 4]
.buffer sums vmem f32[16 * 1024]
.buffer tile vmem TILE
.sem arrived

for s0, 0, size(x), TILE
  dma tile, x[s0], TILE, arrived
  dma.wait arrived, TILE
  vmov v1, 0
  for s4, 0, TILE, 4KiB
    vld v0, tile[s4]
    vadd.f32 v1, v1, v0
  end
  vst sums[s5], v1
  sadd s5, s5, 4KiB
  delay WORK   # stands for the rest of the arithmetic
end

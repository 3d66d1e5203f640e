# Lab 2. While one half of `tiles` is worked on, the next tile arrives in the other. Each half has its own semaphore.
.const TILE = 256KiB
.const WORK = 400
.buffer x hbm f32[16 * TILE / 4]
.buffer sums vmem f32[16 * 1024]
.buffer tiles vmem 2 * TILE
.sem arrived[2]
.reg half = s1
.reg start = s2

dma tiles, x, TILE, arrived[0]
for s0, 0, size(x), TILE
  beq s0, size(x) - TILE, work   # the last tile has no next
  sxor s3, half, 1
  sxor s6, start, TILE
  dma tiles[s6], x[s0 + TILE], TILE, arrived[s3]
work:
  dma.wait arrived[half], TILE
  sadd s3, start, TILE
  vmov v1, 0
  for s4, start, s3, 4KiB
    vld v0, tiles[s4]
    vadd.f32 v1, v1, v0
  end
  vst sums[s5], v1
  sadd s5, s5, 4KiB
  delay WORK   # stands for the rest of the arithmetic
  sxor half, half, 1
  sxor start, start, TILE
end

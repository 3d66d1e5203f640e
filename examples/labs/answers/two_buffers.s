# Lab 2. While one half of `tiles` is worked on, the next tile arrives in the other.
.const TILE = 256KiB
.const WORK = 600
.buffer x hbm 16 * TILE
.buffer tiles vmem 2 * TILE
.sem arrived
.reg here = s1
.reg other = s2

dma tiles, x, TILE, arrived
for s0, 0, size(x), TILE
  dma.wait arrived, TILE
  sxor other, here, TILE
  beq s0, size(x) - TILE, work   # the last tile has no next
  dma tiles[other], x[s0 + TILE], TILE, arrived
work:
  vld v0, tiles[here]
  delay WORK
  smov here, other
end

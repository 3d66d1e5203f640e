# Lab 2. Reads 16 tiles from HBM, and works on each for 600 cycles.
.const TILE = 256KiB
.const WORK = 600
.buffer x hbm 16 * TILE
.buffer tile vmem TILE
.sem arrived

for s0, 0, size(x), TILE
  dma tile, x[s0], TILE, arrived
  dma.wait arrived, TILE
  vld v0, tile
  delay WORK   # stands for the arithmetic
end

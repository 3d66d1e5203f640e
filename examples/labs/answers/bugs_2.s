# Lab 3. Copies x to y through VMEM, with two bugs.
.const TILE = 64KiB
.buffer x hbm 4 * TILE
.buffer y hbm 4 * TILE
.buffer tile vmem TILE
.sem read, written

for s0, 0, size(x), TILE
  dma tile, x[s0], TILE, read
  dma.wait read, TILE
  dma y[s0], tile, TILE, written
end
dma.wait written, TILE

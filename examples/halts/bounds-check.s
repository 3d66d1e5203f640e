# The loop prefetches the next tile, even when there is none.
.const TILE = 64KiB
.buffer x hbm 4 * TILE
.buffer tile vmem TILE
.sem done

for s0, 0, size(x), TILE
  dma tile, x[s0 + TILE], TILE, done
  dma.wait done, TILE
end

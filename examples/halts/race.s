# Each chip sends a tile to the next, and reads what it was sent before it has waited for that.
# Run it with --topology 2x2x1 --check races. Without the check it completes, with wrong values.
.buffer mine vmem 4KiB
.buffer theirs vmem 4KiB
.sem sent, arrived

sadd s0, chip, 1
srem s0, s0, chips
dma.remote theirs, mine, 4KiB, sent, arrived, 0, s0
dma.wait sent, 4KiB   # says only that mine may be used again
vld v0, theirs
dma.wait arrived, 4KiB

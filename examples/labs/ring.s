# Lab 4. An all-reduce on a ring along x. Chip c starts with c + 1 in each chunk, and checks each chunk's sum at the end.
.const CHIPS = 4
.const CHUNK = 4KiB
.buffer data vmem CHIPS * CHUNK
.buffer landing vmem CHIPS * CHUNK   # a place for each chunk, so that no sender overwrites what is still needed
.sem sent, arrived
.reg chunk = s1

sadd s2, chip, 1
vmov v0, s2
for chunk, 0, size(data), CHUNK
  vst data[chunk], v0
end

# Reduce-scatter: pass a chunk on, and add the one that arrives to our own.
smul chunk, chip, CHUNK
for s0, 0, CHIPS - 1
  dma.remote landing[chunk], data[chunk], CHUNK, sent, arrived, 0, next.x
  sadd chunk, chunk, (CHIPS - 1) * CHUNK
  srem chunk, chunk, size(data)
  dma.wait sent, CHUNK
  dma.wait arrived, CHUNK
  for s2, 0, CHUNK, 4KiB
    sadd s3, chunk, s2
    vld v0, data[s3]
    vld v1, landing[s3]
    vadd.s32 v0, v0, v1
    vst data[s3], v0
  end
end

# All-gather: `chunk` now holds a finished sum. Your code goes here.

for chunk, 0, size(data), CHUNK
  vld v0, data[chunk]
  vextract s2, v0, 0
  scheckeq s2, CHIPS * (CHIPS + 1) / 2, "this chunk is not the sum of all"
end

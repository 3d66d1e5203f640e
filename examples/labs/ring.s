# Lab 4. An all-reduce on a ring along x. Word i of chip c starts as i + c, and all chips want the sums.
.const CHIPS = 4
.const CHUNK = 4KiB
.buffer data vmem s32[CHIPS * CHUNK / 4]
.buffer landing vmem CHIPS * CHUNK   # a place for each chunk, so that no sender overwrites what is still needed
.sem sent, arrived
.reg chunk = s1

viota v0
vadd.s32 v0, v0, chip
for s2, 0, size(data), 4KiB
  vst data[s2], v0
  vadd.s32 v0, v0, 1024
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

# A quick check, of each chunk's last word. `podsim lab 4` checks every word.
for chunk, 0, size(data), CHUNK
  vld v0, data[chunk + CHUNK - 4KiB]
  vextract s2, v0, 1023
  sadd s3, chunk, CHUNK - 4
  sdiv s3, s3, 4
  smul s3, s3, CHIPS
  sadd s3, s3, CHIPS * (CHIPS - 1) / 2
  scheckeq s2, s3, "this chunk is not the sum of all"
end

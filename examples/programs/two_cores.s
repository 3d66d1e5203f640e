# Each core sends its buffer to the other, and prints what arrived.
.cores 2
.buffer mine vmem s32[1024]
.buffer theirs vmem s32[1024]
.sem sent, arrived
.reg other = s0

vmov v0, core
vst mine, v0
sxor other, core, 1
dma.remote theirs, mine, size(mine), sent, arrived, other
dma.wait sent, size(mine)
dma.wait arrived, size(theirs)
print "got", theirs

# y = 3x, from HBM to HBM. Nearly all of the time goes to the two DMAs; `run stream` shows how to hide them.
.const N = 8192
.buffer x hbm f32[N]
.buffer y hbm f32[N]
.buffer tile vmem f32[N]
.sem done
.fill x iota

dma tile, x, size(x), done
dma.wait done, size(x)
for s0, 0, size(tile), 4KiB
  vld v0, tile[s0]
  vmul.f32 v0, v0, 3
  vst tile[s0], v0
end
dma y, tile, size(y), done
dma.wait done, size(y)
print "y =", y

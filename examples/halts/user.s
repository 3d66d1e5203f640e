# With bounds checks off, a load that runs past its buffer goes unnoticed until it leaves VMEM.
.unchecked bounds
.buffer tile vmem 1MiB

for s0, 0, 32MiB, 1MiB
  vld v0, tile[s0]
end

# The softmax of 8 rows of 128: reductions on the two XLUs, and transcendentals on the vector unit.
.buffer x vmem f32[8 * 128]
.buffer y vmem f32[8 * 128]
.fill x iota 0, 0.25

vld v0, x
xlu.max xlu0, v0
xlu.pop v1, xlu0
vsub.f32 v0, v0, v1
vmul.f32 v0, v0, 1.442695   # e^x = 2^(x log2 e)
vexp2 v0, v0
xlu.sum xlu1, v0
xlu.pop v1, xlu1
vrcp v1, v1
vmul.f32 v0, v0, v1
vst y, v0
print "the end of row 0:", y[4 * 120]

# Sums the numbers from 1 to N on the scalar unit. Try: ./podsim run examples/programs/hello.s N=1000 --listing
.const N = 100
.reg i = s0
.reg sum = s1

for i, 1, N + 1
  sadd sum, sum, i
end
scheckeq sum, N * (N + 1) / 2, "Gauss disagrees"
print "the sum is", sum

# The last chip signals the next one, which is outside the slice.
.sem ready

sadd s0, chip, 1
sem.signal ready, 1, 0, s0

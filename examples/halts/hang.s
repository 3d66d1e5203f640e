# Each core waits for the other's signal before it sends its own.
.cores 2
.sem ready

sxor s0, core, 1
sem.wait ready, 1
sem.signal ready, 1, s0

# Half of the chips were given another build of the program, so their second launch has another id.
# Run it with --topology 2x2x1.
.barrier present

sdiv s0, chip, 2
sadd s0, s0, 100      # 100 on chips 0 and 1, and 101 on chips 2 and 3
launch s0

sem.signal present, 1, 0, 0
bne chip, 0, done
sem.wait present, chips
done:

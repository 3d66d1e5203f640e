# An illegal instruction: XLA has no more to say about it.
illegal

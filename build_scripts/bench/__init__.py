"""Benchmarks. Each module is a topic whose `main()` prints its figures beside their targets."""

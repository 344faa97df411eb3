"""A virtual X desktop, for the tests and benchmarks that watch a real window from outside."""

"""What both the tests and the benchmarks use to start real servers and talk to them."""

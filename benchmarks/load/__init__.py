"""What the speed and fault runs share. All load goes to processes that they start, on the loopback address."""

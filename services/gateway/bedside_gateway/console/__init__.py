"""What the educator's console shows of interviews and cohorts."""

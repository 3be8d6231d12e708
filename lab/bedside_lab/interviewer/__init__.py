"""The interviewer: a doctor that a dialogue tree teaches."""

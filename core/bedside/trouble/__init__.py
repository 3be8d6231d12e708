"""Notice misunderstandings while an interview runs (Walker et al. 2002), and repair them."""

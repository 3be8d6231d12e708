"""Finding real phrasings for known questions and answers in unlabelled text."""

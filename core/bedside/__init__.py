"""What every part of Bedside shares: cases, corpora, bundles, the dialogue logic and gRPC plumbing."""

"""Both opinions to one decision."""

"""Starting, checking, exporting and importing cases. Nothing here needs the `train` extra."""

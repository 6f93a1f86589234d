"""Records turned into a table of decisions. docs/datasets.md is the manual."""

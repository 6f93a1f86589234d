"""Rule search: a guide's passages, their index, and the ranking that the browser repeats."""

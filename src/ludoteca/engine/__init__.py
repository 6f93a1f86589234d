"""What every game shares: rules protocol, chance, piles, steps, matches and records."""

"""What a game declares for study: its view as numbers, and the pieces worth counting."""

"""The parts that a game gets when it gives only its rules."""

"""Live tables: who sits where, what is stored, and the bots that think for them."""

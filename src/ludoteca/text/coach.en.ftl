## Why a hint is a good move.

because-it-is-only = It is your only move.
because-it-is-even = These moves are about equal.
because-it-is-best = There is no single reason, but the other moves are a little worse.
because-it-is-blind = This choice depends on the story, which the coach has not read, so it is up to you.
because-wins-now = It wins the game this turn.
because-wins-soon = It leads to a win, and the coach sees no way to stop it.
because-staves-off = It keeps you in the game: many other moves lose it within a few turns.
because-played-out = Another move looks a little better, but this one did best in the coach’s simulations.
because-simulations = It won about { $percent }% of the games that the coach simulated.

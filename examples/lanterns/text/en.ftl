task = place a lantern
name-lit = Hexes lit
action-place = Place a lantern on { $a }
log-place = { $seat } places a lantern on { $hex }.
refused-rock = A lantern cannot stand on a rock.
refused-taken = There is already a lantern there.
about-rock = It stops every beam.
about-lantern = It shines in six straight lines, and stops other lanterns’ beams.

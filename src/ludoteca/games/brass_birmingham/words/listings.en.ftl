listed-tiles = Industry tiles

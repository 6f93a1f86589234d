listed-tiles = Losetas de industria

"""Loading games from outside the package: from folders, and from installed entry points."""

from ludoteca.loading.folders import GAMES_VARIABLE, check_folder, game_files, game_folders
from ludoteca.loading.loader import LoadedGames, load_file, load_games

__all__ = [
    "GAMES_VARIABLE",
    "LoadedGames",
    "check_folder",
    "game_files",
    "game_folders",
    "load_file",
    "load_games",
]

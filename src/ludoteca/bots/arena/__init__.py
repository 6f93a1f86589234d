"""Bots against bots, with seats rotated."""

from ludoteca.bots.arena.contest import Contest, Played
from ludoteca.bots.arena.playing import check
from ludoteca.bots.arena.statistics import wilson
from ludoteca.bots.arena.summary import summarise
from ludoteca.bots.arena.workers import play_all

__all__ = ["Contest", "Played", "check", "play_all", "summarise", "wilson"]

"""The checks that every game must pass, which need no test framework."""

from ludoteca.conformance.failures import Failure
from ludoteca.conformance.runner import check_game

__all__ = ["Failure", "check_game"]

"""The error for a library that one of Ludoteca's extras would have installed."""


def missing_extra(needed_by: str, extra: str, missing: ModuleNotFoundError) -> ModuleNotFoundError:
    """Return an error that says which library is missing, and how to install it."""
    return ModuleNotFoundError(
        f"{needed_by} needs {missing.name}. Install Ludoteca with its extra `{extra}`:"
        f" pip install '.[{extra}]' in a clone.",
        name=missing.name,
    )

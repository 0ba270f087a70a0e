"""A module for each area of the command language. Importing one registers its handlers."""

from importlib import import_module
from pkgutil import iter_modules

from nightledger.handlers.registry import HANDLERS

__all__ = ["HANDLERS"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

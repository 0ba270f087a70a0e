"""Nightledger on Discord, through discord.py."""

from nightledger_discord.adapter import Discord, DiscordSettings

__all__ = ["Discord", "DiscordSettings"]

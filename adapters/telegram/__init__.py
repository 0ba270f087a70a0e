"""Telegram, through python-telegram-bot."""

from adapters.telegram.adapter import Telegram, TelegramSettings

__all__ = ["Telegram", "TelegramSettings"]

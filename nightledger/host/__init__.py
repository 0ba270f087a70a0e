"""What the command line does for whoever hosts the bot."""

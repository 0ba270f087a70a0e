"""A module or folder for each chat. They translate, and hold no game logic."""

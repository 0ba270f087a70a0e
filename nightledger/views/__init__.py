"""The wording of replies. Lines aim at 36 characters, to fit a phone."""

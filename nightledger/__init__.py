"""The application: it turns a message into a committed change and a reply."""

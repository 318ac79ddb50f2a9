"""The topics of `./dev bench`, a module each, and what they share."""

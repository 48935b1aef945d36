"""A Document in; HTML and script data out, shared by the companion and the Foundry module."""

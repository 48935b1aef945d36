"""A Document in; the files for Foundry, Roll20 and Obsidian out."""

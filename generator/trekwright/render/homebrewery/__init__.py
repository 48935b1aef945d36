"""A Document in; `homebrewery.md` out, with every page and column break decided."""

"""A Document's block in; a shape out, which knows its height at any width."""

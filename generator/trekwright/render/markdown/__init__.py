"""A Document in; `reference.md` out. Other Markdown formats use its tables and escaping."""

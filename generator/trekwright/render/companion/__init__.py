"""A Document in; `companion.html` out: one offline page that plays turns and keeps a log."""

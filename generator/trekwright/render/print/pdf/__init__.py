"""Pages as HTML in; a PDF out. All that depends on WeasyPrint's internals is here."""

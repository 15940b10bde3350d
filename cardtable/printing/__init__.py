"""Pages for a printer, a PDF or PNG pictures."""

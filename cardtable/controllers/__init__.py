"""The owners of what is on each table. They make every change to it, and know no widget."""

"""Card Table. The command line and the file formats are stable; every module is private."""

__version__ = "0.3.0"
__all__ = ["__version__"]

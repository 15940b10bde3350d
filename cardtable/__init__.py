"""Card Table. The command line and its JSON are the public interface; every module is private."""

__version__ = "0.1.0"
__all__ = ["__version__"]

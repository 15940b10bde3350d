"""Means and totals with their standard errors, for a run of any length."""

import argparse
from math import sqrt
from statistics import mean, stdev


def count(text):
    """The type of an option that says how many deals to play."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def with_error(values, form=".2f"):
    """Return the mean and its standard error, which one value cannot give."""
    if not values:
        return "not measured"
    error = "?"
    if len(values) > 1:
        error = format(stdev(values) / sqrt(len(values)), form.lstrip("+"))
    return f"{mean(values):{form}} ± {error}"


def total_with_error(values):
    error = f"{stdev(values) * sqrt(len(values)):.1f}" if len(values) > 1 else "?"
    return f"{sum(values)} ± {error}"


def mean_and_worst(seconds):
    if not seconds:
        return "not measured"
    return f"mean {with_error(seconds, '.4f')} CPU s, worst {max(seconds):.3f}"

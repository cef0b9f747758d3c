"""Keeps the integrations in the config folder visible beside the ones that pip installs.

The wheel ships this file at the top of its only package. Home Assistant has its config folder on
sys.path only while it imports this package. A namespace package would recompute its path later,
find only site-packages, and so hide every integration that the user has copied in.
"""

from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)

"""The product's version. It stands in the lowest layer so that every layer can read it."""

VERSION = "0.1.0"

"""Convict Brothers, as one viewer sees it."""

"""Reads a question, in English or Chinese, into a typed query."""

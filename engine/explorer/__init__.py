"""Exact counts over final boards, for any filter."""

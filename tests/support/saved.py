"""What a daemon holds under a name."""

from contextlib import closing

from hexcoach.daemon import protocol as wire


def put(client, doc, board, **fields):
    return client.one(wire.Put(doc, board, **fields), wire.Done).version


def current(client, doc):
    """The first reply to a subscription."""
    with closing(client.stream(wire.Subscribe(doc, text=False, missing=True))) as replies:
        return next(replies)


def versions(client, doc):
    return client.one(wire.Versions(doc), wire.VersionsReply).versions


def kept(client, doc):
    """Every board that can be restored, newest first."""
    return [each.board for each in versions(client, doc)]

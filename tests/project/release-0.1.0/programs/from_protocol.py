from hexcoach.client.blocking import Client
from hexcoach.daemon import protocol as wire

with Client() as client:
    report = client.report("set 16\nKindred\nSwain")
    hits = client.one(wire.Search("draven", set=16), wire.Hits).hits
    for reply in client.stream(wire.Subscribe("board")):  # closing the stream cancels it
        print(reply)

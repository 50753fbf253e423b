from hexcoach.client.blocking import Client

with Client() as client:
    for finding in client.report("set 16\nlevel 8\nKindred 2\nSwain").findings:
        print(finding.message)

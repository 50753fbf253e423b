// Turns the output of `hexcoach schema`, on standard input, into the `Wire` types that the page is checked against.

import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

// The generator reads the older draft of JSON Schema, where a tuple's parts are listed under `items`.
const withOlderTuples = (_, value) => (value?.prefixItems ? { ...value, items: value.prefixItems } : value);

const schema = JSON.parse(JSON.stringify(await json(process.stdin), withOlderTuples));
const options = { additionalProperties: false, maxItems: 1, bannerComment: "export as namespace Wire;" };
mkdirSync("build", { recursive: true });
writeFileSync("build/wire.d.ts", await compile(schema, "Protocol", options));

// A whole hexcoach client. With the daemon running (`hexcoach start`):
//
//   npm install && node advise.js ../boards/kindred.tft

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { decode, encode } from "@msgpack/msgpack";
import { Dealer, curveKeyPair } from "zeromq";

function stateFolder() {
  const { HEXCOACH_HOME, LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (HEXCOACH_HOME) return HEXCOACH_HOME;
  if (process.platform === "win32") return join(LOCALAPPDATA, "hexcoach");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "hexcoach");
  return join(XDG_STATE_HOME || join(homedir(), ".local", "state"), "hexcoach");
}

async function advise(board) {
  const daemon = JSON.parse(readFileSync(join(stateFolder(), "connection.json"), "utf8"));
  const { publicKey, secretKey } = curveKeyPair();
  const socket = new Dealer({
    curveServerKey: daemon.server_key,
    curvePublicKey: publicKey,
    curveSecretKey: secretKey,
    receiveTimeout: 5000, // a file left by a dead daemon gets no answer
    linger: 0,
  });
  socket.connect(daemon.endpoint);
  await socket.send(encode({ type: "analyze", id: 1, board }));

  for (;;) {
    const [frame] = await socket.receive();
    const reply = decode(frame);
    if (reply.type === "report") {
      for (const { severity, message } of reply.report.findings) console.log(`${severity}: ${message}`);
      console.log();
      socket.receiveTimeout = 120000; // a model may be slow
    }
    if (reply.type === "text") process.stdout.write(reply.delta);
    if (reply.type === "error") throw new Error(reply.message);
    if (reply.type === "done") return;
  }
}

advise(readFileSync(process.argv[2] ?? 0, "utf8")).catch((error) => {
  console.error(["ENOENT", "EAGAIN"].includes(error.code) ? "No daemon answers; run `hexcoach start`." : error.message);
  process.exitCode = 1;
});

import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { Client } from "../src/protocol/client";
import { demandProof } from "../src/protocol/proof";

/** A listener that signs with this token as if it were on this port. */
function listener(token: string, port: number): Client {
  let reply: (message: unknown) => void;
  return new Client({
    listen: (onMessage) => (reply = onMessage),
    close: () => undefined,
    send(message) {
      const { id, params } = message as { id: number; params: { nonce: string } };
      const proof = createHmac("sha256", token).update(`${port}:${params.nonce}`).digest("hex");
      queueMicrotask(() => reply({ id, result: { proof } }));
    },
  });
}

test("only the paired daemon, on its own port, proves itself", async () => {
  await demandProof(listener("secret", 7484), 7484, "secret");
  await assert.rejects(demandProof(listener("guess", 7484), 7484, "secret"), /not the paired daemon/);
  await assert.rejects(demandProof(listener("secret", 7485), 7484, "secret"), /not the paired daemon/);
});

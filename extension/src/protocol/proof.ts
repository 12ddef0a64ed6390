import type { Client } from "./client";
import { PithError } from "./problem";

const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Fails as `unauthorized` unless what listens on the port already knows the token. */
export async function demandProof(client: Client, port: number, token: string): Promise<void> {
  const encoder = new TextEncoder();
  const nonce = crypto.randomUUID();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encoder.encode(token), algorithm, false, ["sign"]);
  const expected = await crypto.subtle.sign("HMAC", key, encoder.encode(`${port}:${nonce}`));
  const { proof } = await client.call("prove", { nonce });
  if (proof !== hex(new Uint8Array(expected)))
    throw new PithError("unauthorized", `What listens on port ${port} is not the paired daemon.`);
}

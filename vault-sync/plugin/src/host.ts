// The plugin reaches the daemon as a browser does, through pith's native host. That starts the daemon
// when need be and holds the token, which so never enters the vault.
import { spawn } from "node:child_process";
import type { Transport } from "../../../extension/src/protocol/client";

/** What `pith obsidian` writes beside the plugin. */
export interface Launch {
  program: string;
  env: Record<string, string>;
}

const HEADER_BYTES = 4;

export function openHost({ program, env }: Launch): Transport {
  const host = spawn(program, ["native-host"], {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore"],
    windowsHide: true,
  });
  host.stdin.on("error", () => undefined); // "close" follows, and reports it.
  return {
    send: (message) => void host.stdin.write(frame(message)),
    close: () => void host.stdin.end(),
    listen(onMessage, onClose) {
      host.stdout.on("data", unframer(onMessage));
      host.on("error", () => onClose(`${program} cannot be started. Run “pith obsidian” again.`));
      host.on("close", () => onClose("pith has stopped."));
    },
  };
}

function frame(message: object): Uint8Array {
  const body = new TextEncoder().encode(JSON.stringify(message));
  return joined(new Uint8Array(Uint32Array.of(body.length).buffer), body);
}

function unframer(onMessage: (message: unknown) => void): (chunk: Uint8Array) => void {
  let pending: Uint8Array = new Uint8Array();
  return (chunk) => {
    pending = joined(pending, chunk);
    while (pending.length >= HEADER_BYTES) {
      const [length = 0] = new Uint32Array(pending.slice(0, HEADER_BYTES).buffer);
      if (pending.length < HEADER_BYTES + length) return;
      const body = pending.subarray(HEADER_BYTES, HEADER_BYTES + length);
      pending = pending.subarray(HEADER_BYTES + length);
      onMessage(JSON.parse(new TextDecoder().decode(body)));
    }
  };
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

// What the extension's components ask of its worker is answered here, in the same process.
import type { PageRequests } from "../../../../extension/src/messages";
import type { Daemon } from "../daemon";
import type { Writing } from "../writing";

type Request =
  | [kind: "insert", ...Parameters<PageRequests["insert"]>]
  | [kind: "dismiss", ...Parameters<PageRequests["dismiss"]>];

let daemon: Daemon;
let writing: Writing;

export function answerWith(...parts: [Daemon, Writing]): void {
  [daemon, writing] = parts;
}

export const callDaemon: Daemon["call"] = (method, params) => daemon.call(method, params);

export async function ask(...[kind, body]: Request): Promise<void> {
  if (kind === "insert") await writing.insert(body.passage, body.quoted);
  else await daemon.call("hint.dismiss", body);
}

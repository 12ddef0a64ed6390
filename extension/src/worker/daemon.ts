// The one connection to the daemon: over native messaging where a host runs, else over the websocket.
import { t } from "../i18n";
import { Client, type Transport } from "../protocol/client";
import {
  PROTOCOL,
  type Advice,
  type Method,
  type Params,
  type Progress,
  type Result,
} from "../protocol/methods";
import { PithError, problemOf, type Problem } from "../protocol/problem";
import { demandProof } from "../protocol/proof";
import { openSocket } from "../protocol/socket";
import { link, pairing, type Link } from "../state";
import { openNative } from "./native";

/** Chrome stops a worker whose socket is silent for 30 s. */
const PING_MS = 20_000;

let connection: Promise<Client> | undefined;
let adviceListener: Client["onAdvice"];

/** Sets who hears the advice that the daemon pushes. */
export function onAdvice(listener: (editor: string, advice: Advice) => void): void {
  adviceListener = listener;
}

export async function call<M extends Method>(
  method: M,
  params: Params<M>,
  onProgress?: (progress: Progress) => void,
): Promise<Result<M>> {
  return (await connect()).call(method, params, onProgress);
}

/** Whether the error says that the daemon was out of reach, rather than that it refused. */
export function isUnreachable({ name }: Problem): boolean {
  return name === "disconnected" || name === "daemon_unavailable";
}

export function connect(): Promise<Client> {
  connection ??= open().then(adopt, (error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Trades the code that `pith pair` printed for the token. */
export async function pair(code: string, port: number): Promise<void> {
  const client = new Client(await openSocket(port));
  try {
    await pairing.set({ port, ...(await client.call("pair", { code })) });
  } finally {
    client.close();
  }
  // An attempt that began without the token must end before the next begins.
  await connect().catch(connect);
}

async function open(): Promise<Client> {
  const paired = await pairing.get();
  try {
    return await greet(openNative(), "native").catch(async (error: unknown) => {
      if (!paired) throw error;
      return greet(await openSocket(paired.port), "websocket", paired);
    });
  } catch (error) {
    await link.set(diagnose(problemOf(error), paired !== null));
    throw new PithError("disconnected", t("unreachable"), true);
  }
}

async function greet(
  transport: Transport,
  via: "native" | "websocket",
  paired?: { port: number; token: string },
): Promise<Client> {
  const client = new Client(transport);
  try {
    if (paired) await demandProof(client, paired.port, paired.token);
    const { version } = await client.call("hello", { protocol: PROTOCOL, token: paired?.token });
    void link.set({ state: "connected", via, version });
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}

function diagnose({ name, message }: Problem, paired: boolean): Link {
  if (name === "unauthorized") return { state: "down", cause: "unpaired" };
  if (name === "disconnected") return { state: "down", cause: paired ? "notRunning" : "notSetUp" };
  return { state: "down", cause: "broken", detail: message };
}

function adopt(client: Client): Client {
  client.onAdvice = adviceListener;
  const pings = setInterval(() => void client.call("ping", {}).catch(() => client.close()), PING_MS);
  client.onClose = () => {
    clearInterval(pings);
    connection = undefined;
    // Not "down": over native messaging the next call starts the daemon again.
    void link.set(null);
  };
  return client;
}

import { Client } from "../../../extension/src/protocol/client";
import {
  PROTOCOL,
  type Advice,
  type Method,
  type Params,
  type Result,
} from "../../../extension/src/protocol/methods";
import { PithError } from "../../../extension/src/protocol/problem";
import { openHost, type Launch } from "./host";

/** How long a failure to connect stands, so that a broken pith is not started at every pause in typing. */
const RETRY_MS = 10_000;

/** The connection to pith, made when first needed and again after it is lost. */
export class Daemon {
  onAdvice?: (advice: Advice) => void;
  #client?: Promise<Client>;

  constructor(private readonly readLaunch: () => Promise<string>) {}

  async call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    this.#client ??= this.#connect();
    return (await this.#client).call(method, params);
  }

  async close(): Promise<void> {
    (await this.#client?.catch(() => undefined))?.close();
  }

  async #connect(): Promise<Client> {
    let client: Client | undefined;
    try {
      client = new Client(openHost(await this.#launch()));
      await client.call("hello", { protocol: PROTOCOL });
    } catch (error) {
      client?.close();
      setTimeout(() => (this.#client = undefined), RETRY_MS);
      throw error;
    }
    client.onAdvice = (_, advice) => this.onAdvice?.(advice);
    client.onClose = () => (this.#client = undefined);
    return client;
  }

  /** A vault that is synced brings the plugin to machines where pith has not set it up. */
  async #launch(): Promise<Launch> {
    try {
      return JSON.parse(await this.readLaunch()) as Launch;
    } catch {
      throw new PithError("not_set_up", "Run “pith obsidian” on this computer.");
    }
  }
}

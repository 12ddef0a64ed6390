import type { Advice, Method, Params, Progress, Result } from "./methods";
import { PithError } from "./problem";

/** A two-way line to the daemon that carries whole JSON values. */
export interface Transport {
  send(message: object): void;
  close(): void;
  listen(onMessage: (message: unknown) => void, onClose: (reason: string) => void): void;
}

interface Incoming {
  id?: number | null;
  result?: unknown;
  error?: { message: string; data?: { name: string; retry: boolean } };
  method?: string;
  params?: unknown;
}

interface Call {
  resolve(result: unknown): void;
  reject(error: PithError): void;
  onProgress?: (progress: Progress) => void;
}

/** The JSON-RPC client. Once the transport closes, every call fails as `disconnected`. */
export class Client {
  onClose?: () => void;
  onAdvice?: (editor: string, advice: Advice) => void;
  readonly #transport: Transport;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #closed?: PithError;

  constructor(transport: Transport) {
    this.#transport = transport;
    transport.listen(
      (message) => this.#receive(message as Incoming),
      (reason) => this.#end(new PithError("disconnected", reason, true)),
    );
  }

  call<M extends Method>(method: M, params: Params<M>, onProgress?: Call["onProgress"]): Promise<Result<M>> {
    if (this.#closed) return Promise.reject(this.#closed);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#transport.send({ jsonrpc: "2.0", id, method, params });
      this.#calls.set(id, { resolve, reject, onProgress });
    });
  }

  close(): void {
    this.#transport.close();
    this.#end(new PithError("disconnected", "The connection was closed.", true));
  }

  #receive({ id, result, error, method, params }: Incoming): void {
    if (method === "progress") {
      const { request, ...progress } = params as Progress & { request: number };
      this.#calls.get(request)?.onProgress?.(progress);
    } else if (method === "draft.advice") {
      const { editor, ...advice } = params as Advice & { editor: string };
      this.onAdvice?.(editor, advice);
    } else if (typeof id === "number") {
      const call = this.#calls.get(id);
      this.#calls.delete(id);
      if (error)
        call?.reject(new PithError(error.data?.name ?? "internal", error.message, error.data?.retry));
      else call?.resolve(result);
    }
  }

  #end(error: PithError): void {
    if (this.#closed) return;
    this.#closed = error;
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
    this.onClose?.();
  }
}

// What the worker keeps in chrome.storage, where pith's own pages watch it. Content scripts cannot read it.
import type { PaperPage } from "./paper-page";
import type { CompareRequest } from "./protocol/comparing";
import type { Fact, Passage, Progress, Summary } from "./protocol/methods";
import type { Problem } from "./protocol/problem";

export type Link =
  | { state: "connected"; via: "native" | "websocket"; version: string }
  | { state: "down"; cause: "notSetUp" | "notRunning" | "unpaired" | "broken"; detail?: string };

export interface Click {
  page: PaperPage;
  tabId?: number;
}

export type Outcome =
  | ({ state: "working" } & Progress)
  | { state: "waiting" }
  | { state: "saved"; paper: Summary; seconds: number }
  | { state: "failed"; problem: Problem };

/** How far a click has come. */
export type Capture = Click & Outcome;

/** A passage, with the fact that pith read in it where that is known. */
export type Source = Passage & { reading?: Fact };

/** A comparison, the choice of one while it is null, or the lineage of a paper. */
export type Overview = { compare: CompareRequest | null } | { lineage: string };

/** What the side panel can be sent to: a passage on its page, all the facts of a paper, or several papers. */
export type Subject = Source | Overview | { paper_id: string };

/** One typed key of chrome.storage. */
export class Stored<T> {
  #lastWrite = Promise.resolve();

  constructor(
    private readonly area: "local" | "session",
    private readonly key: string,
    readonly initial: T,
  ) {}

  async get(): Promise<T> {
    const values = await chrome.storage[this.area].get<Partial<Record<string, T>>>(this.key);
    return values[this.key] ?? this.initial;
  }

  set(value: T): Promise<void> {
    return this.update(() => value);
  }

  /** Changes apply one at a time and in order. Web Locks would not do: a frame in a site may be denied them. */
  update(change: (value: T) => T): Promise<void> {
    const write = async () => chrome.storage[this.area].set({ [this.key]: change(await this.get()) });
    return (this.#lastWrite = this.#lastWrite.then(write, write));
  }

  /** Calls the listener on each change until the returned function is called. */
  watch(listener: (value: T) => void): () => void {
    const { onChanged } = chrome.storage[this.area];
    const filter = (changes: Partial<Record<string, chrome.storage.StorageChange>>) => {
      const change = changes[this.key];
      if (change) listener((change.newValue as T | undefined) ?? this.initial);
    };
    onChanged.addListener(filter);
    return () => onChanged.removeListener(filter);
  }
}

export const link = new Stored<Link | null>("session", "link", null);
export const captures = new Stored<Capture[]>("session", "captures", []);
/** What a page asks the side panel to show. The panel of that window takes it out. */
export const panelRequest = new Stored<{ windowId?: number; subject: Subject } | null>(
  "session",
  "panelRequest",
  null,
);
export const pairing = new Stored<{ port: number; token: string } | null>("local", "pairing", null);
/** Clicks that the daemon has not answered yet. They outlive the worker and the browser. */
export const waiting = new Stored<Click[]>("local", "waiting", []);

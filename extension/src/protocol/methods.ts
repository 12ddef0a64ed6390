// The daemon's methods, as docs/protocol.md describes them. Nothing in this folder needs a browser
// extension's APIs, so the Obsidian plugin uses it too.

export const PROTOCOL = 1;
export const DEFAULT_PORT = 7484;

/** Left, top, right and bottom, in points from the top left of the page. */
export type Box = [number, number, number, number];

export type FactType =
  | "problem"
  | "contribution"
  | "method"
  | "component"
  | "hyperparameter"
  | "dataset"
  | "result"
  | "limitation"
  | "definition"
  | "code";

export interface Fact {
  id: string;
  type: FactType;
  name: string;
  value: string;
  unit: string;
  spread?: string;
  position: string;
  scope: string;
  negated?: boolean;
  dataset: string;
  metric: string;
  own: boolean;
  baseline?: { name: string; value: string };
  quote: string;
  before?: string;
  after?: string;
  page: number;
  box: Box;
}

export interface LibraryEntry {
  paper_id: string;
  citekey: string;
  title: string;
  arxiv_version?: number;
  /** Empty when the user has deleted the note. */
  obsidian_uri: string;
}

export interface Summary extends LibraryEntry {
  authors: string[];
  year?: number;
  venue?: string;
  status?: "added" | "updated" | "known";
  note: string;
  fact_count: number;
  facts: Fact[];
  warnings: string[];
}

export interface MetaTag {
  name: string;
  content: string;
}

export interface Progress {
  stage: "queued" | "fetching" | "reading" | "writing";
  bytes?: number;
  total?: number;
}

type Empty = Record<string, never>;

export interface Methods {
  hello(params: { protocol: number; token?: string }): { version: string };
  pair(params: { code: string }): { token: string };
  ping(params: Empty): Empty;
  "paper.add"(params: { source?: string; page?: MetaTag[]; pdf?: string; file_name?: string }): Summary;
  "paper.lookup"(params: { sources: string[] }): { papers: (LibraryEntry | null)[] };
  "paper.get"(params: { paper: string }): Summary;
}

export type Method = keyof Methods;
export type Params<M extends Method> = Parameters<Methods[M]>[0];
export type Result<M extends Method> = ReturnType<Methods[M]>;

// Joins each tab's editor to the daemon and to the pages that show its advice. Drafts are only ever in memory.
import { guessSyntax } from "../editors/syntax";
import { t } from "../i18n";
import { tell } from "../messages";
import {
  ADVICE_PORT,
  EDITOR_PORT,
  type FromEditor,
  type FromViewer,
  type ToEditor,
  type Writing,
} from "../ports";
import type { Advice, Passage } from "../protocol/methods";
import { PithError } from "../protocol/problem";
import { activeSites, siteOf } from "../sites";
import { call } from "./daemon";

type Port = chrome.runtime.Port;

const SILENCE: Advice = { sentence: "", hints: [], checks: [] };

/** A tab's latest draft. */
interface Writer extends FromEditor {
  port: Port;
  writing?: Writing;
}

const writers = new Map<number, Writer>();
/** The tab that each hint card or side panel shows. */
const viewers = new Map<Port, number>();

export function accept(port: Port): void {
  const tabId = port.sender?.tab?.id;
  if (port.name === EDITOR_PORT && tabId !== undefined) acceptEditor(port, tabId);
  else if (port.name === ADVICE_PORT && port.sender?.origin === location.origin) acceptViewer(port);
  else port.disconnect();
}

function acceptEditor(port: Port, tabId: number): void {
  port.onMessage.addListener(({ draft, kind }: FromEditor) => {
    writers.set(tabId, { port, draft, kind, writing: writers.get(tabId)?.writing });
    void advise(tabId);
  });
  onGone(port, () => {
    if (writers.get(tabId)?.port === port) forget(tabId);
  });
}

function acceptViewer(port: Port): void {
  port.onMessage.addListener(({ tabId }: FromViewer) => {
    viewers.set(port, tabId);
    publish(tabId);
  });
  onGone(port, () => {
    const tabId = viewers.get(port);
    viewers.delete(port);
    if (tabId !== undefined) publish(tabId);
  });
}

function onGone(port: Port, listener: () => void): void {
  port.onDisconnect.addListener(() => {
    // A page that enters the back/forward cache leaves an error, which Chrome logs unless it is read.
    Reflect.get(chrome.runtime, "lastError");
    listener();
  });
}

async function advise(tabId: number): Promise<void> {
  const writer = writers.get(tabId);
  if (!writer) return;
  const origin = siteOf(writer.port.sender?.tab?.url);
  const site = (await activeSites()).find((site) => site.origin === origin);
  if (!site) {
    forget(tabId);
    return;
  }

  const syntax = site.syntax ?? guessSyntax(writer.draft, writer.kind);
  // No error interrupts a writer. The toolbar button and the side panel say when the daemon is down.
  const advice = await call("draft.update", { editor: String(tabId), ...writer.draft }).catch(() => SILENCE);
  if (writers.get(tabId) !== writer) return;
  writer.writing = { ...advice, origin: site.origin, syntax };
  publish(tabId);
}

/** Takes the advice that the daemon pushed when the library changed. */
export function receive(editor: string, advice: Advice): void {
  const writer = writers.get(Number(editor));
  if (!writer?.writing) return;
  writer.writing = { ...writer.writing, ...advice };
  publish(Number(editor));
}

/** Asks again about every draft, after a change that the daemon does not push. */
export async function reconsider(): Promise<void> {
  await Promise.all([...writers.keys()].map(advise));
}

function forget(tabId: number): void {
  const asked = writers.get(tabId)?.writing;
  writers.delete(tabId);
  publish(tabId);
  if (asked) call("draft.close", { editor: String(tabId) }).catch(() => undefined);
}

/** Shows a tab's advice in the side panel if that is open, else in a card over the page. */
function publish(tabId: number): void {
  const writing = writers.get(tabId)?.writing ?? null;
  const ports = [...viewers].filter(([, shown]) => shown === tabId).map(([port]) => port);
  const isPanel = (port: Port) => !port.sender?.tab;
  const hasPanel = ports.some(isPanel);
  for (const port of ports) port.postMessage(isPanel(port) || !hasPanel ? writing : null);
  if (ports.length === 0 && writing && writing.hints.length + writing.checks.length > 0)
    tell(tabId, "openHints", null);
}

export async function insert(tabId: number, passage: Passage, quoted: boolean): Promise<void> {
  const syntax = writers.get(tabId)?.writing?.syntax;
  if (!syntax) throw new PithError("no_editor", t("noEditor"));
  const { paper_id: paper, fact, quote, page } = passage;
  const { text } = await call("cite", { paper, fact, syntax, ...(quoted && { quote, page }) });
  command(tabId, { action: "insert", text, quoted });
}

export function returnToEditor(tabId: number): void {
  command(tabId, { action: "focus" });
}

function command(tabId: number, message: ToEditor): void {
  writers.get(tabId)?.port.postMessage(message);
}

export async function dismiss(id: string, undo: boolean): Promise<void> {
  await call("hint.dismiss", { id, undo });
  await reconsider();
}

// The content script of a site that is turned on. A keystroke only resets a timer; the draft is read at a pause.
import { paragraphOf, type Editor } from "../editors/editor";
import { focusedEditor } from "../editors/focused";
import { placeCitation, placeQuote } from "../editors/placement";
import { onNotice } from "../messages";
import { EDITOR_PORT, type FromEditor, type ToEditor } from "../ports";
import { hostHintCard } from "./hint-card";

const PAUSE_MS = 400;

declare global {
  /** Ends the copy of this script that ran before: turning a site on injects it into tabs that may have one. */
  var pithWriting: AbortController | undefined;
}

globalThis.pithWriting?.abort();
const life = (globalThis.pithWriting = new AbortController());
const { signal } = life;

let editor: Editor | undefined;
let port: chrome.runtime.Port | undefined;
let lastSent = "";
let pause: ReturnType<typeof setTimeout> | undefined;

const dodgeCaret = window === top ? hostHintCard(signal) : undefined;

function waitForPause(): void {
  clearTimeout(pause);
  pause = setTimeout(sendDraft, PAUSE_MS);
}

function sendDraft(): void {
  // An update or a reload of the extension cuts this script off from it.
  if (!chrome.runtime.id) {
    life.abort();
    return;
  }
  const focused = document.hasFocus() ? focusedEditor() : undefined;
  const draft = focused?.read();
  if (!focused || !draft) return;
  editor = focused;
  dodgeCaret?.();

  const message: FromEditor = { draft: paragraphOf(draft), kind: focused.kind };
  if (JSON.stringify(message) === lastSent) return;
  lastSent = JSON.stringify(message);
  (port ??= connect()).postMessage(message);
}

function connect(): chrome.runtime.Port {
  const opened = chrome.runtime.connect({ name: EDITOR_PORT });
  opened.onMessage.addListener(obey);
  opened.onDisconnect.addListener(hangUp);
  return opened;
}

function hangUp(): void {
  port?.disconnect();
  port = undefined;
  lastSent = "";
}

function obey(command: ToEditor): void {
  editor?.focus();
  const draft = editor?.read();
  if (command.action !== "insert" || !draft) return;
  const insertion = (command.quoted ? placeQuote : placeCitation)(draft, command.text);
  if (insertion.text) editor?.insert(insertion);
}

for (const type of ["input", "keyup", "selectionchange", "focusin"]) {
  addEventListener(type, waitForPause, { capture: true, passive: true, signal });
}
// Another frame's editor may speak for the tab meanwhile, so the same draft is news on return.
addEventListener("blur", () => (lastSent = ""), { signal });
addEventListener("pagehide", hangUp, { signal });
onNotice("stopWriting", () => life.abort(), signal);
signal.addEventListener("abort", () => {
  clearTimeout(pause);
  if (chrome.runtime.id) hangUp();
});

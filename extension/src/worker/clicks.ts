// A click is written down before anything else happens, and struck out once the daemon has answered it.
import { tell } from "../messages";
import { problemOf } from "../protocol/problem";
import { captures, waiting, type Click, type Outcome } from "../state";
import { addPaper } from "./add";
import { connect, isUnreachable } from "./daemon";
import { forgetPdf } from "./pdf";

const CAPTURES_KEPT = 50;
const RETRY_ALARM = "retry";

const running = new Map<string, Promise<Outcome>>();

/** Carries out the click; a second one on the same paper joins the first. */
export function capture(click: Click): Promise<Outcome> {
  const { url } = click.page;
  const outcome = running.get(url) ?? run(click).finally(() => running.delete(url));
  running.set(url, outcome);
  return outcome;
}

/** Carries out the clicks that are still waiting, if the daemon can be reached. */
export async function resume(): Promise<void> {
  await showWaiting();
  if ((await waiting.get()).length === 0 || !(await connect().catch(() => null))) return;
  // A round that is under way is enough: queuing another would spin if the daemon kept dying.
  await navigator.locks.request("resume", { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    for (const click of await waiting.get()) {
      const stillWaiting = (await waiting.get()).some(({ page }) => page.url === click.page.url);
      if (stillWaiting) await capture(click);
    }
  });
}

async function run(click: Click): Promise<Outcome> {
  const started = performance.now();
  void publish(click, { state: "working", stage: "queued" });
  await waiting.update((clicks) => [...without(clicks, click), click]);
  void showWaiting();

  const outcome = await addPaper(click.page, (progress) => {
    void publish(click, { state: "working", ...progress });
  }).then(
    (paper): Outcome => ({ state: "saved", paper, seconds: (performance.now() - started) / 1000 }),
    (error: unknown): Outcome => {
      const problem = problemOf(error);
      return isUnreachable(problem) ? { state: "waiting" } : { state: "failed", problem };
    },
  );

  if (outcome.state !== "waiting") await strikeOut(click);
  await Promise.all([publish(click, outcome), showWaiting()]);
  if (outcome.state === "saved" && click.tabId !== undefined) tell(click.tabId, "libraryChanged", null);
  return outcome;
}

async function strikeOut(click: Click): Promise<void> {
  await waiting.update((clicks) => without(clicks, click));
  if (click.page.pdfUrl) await forgetPdf(click.page.pdfUrl);
}

function publish(click: Click, outcome: Outcome): Promise<void> {
  return captures.update((all) => [...without(all, click), { ...click, ...outcome }].slice(-CAPTURES_KEPT));
}

/** Counts the waiting clicks on the toolbar button, and keeps the alarm that retries them. */
async function showWaiting(): Promise<void> {
  const { length } = await waiting.get();
  await chrome.action.setBadgeText({ text: length ? String(length) : "" });
  if (length === 0) await chrome.alarms.clear(RETRY_ALARM);
  else await chrome.alarms.create(RETRY_ALARM, { periodInMinutes: 0.5 });
}

function without<T extends Click>(clicks: T[], { page }: Click): T[] {
  return clicks.filter((other) => other.page.url !== page.url);
}

// Events on a CodeMirror's content element, between the content script and the bridge in the page's world.
// The page can read and forge them, so they carry only the page's own text and what is being inserted in it.
// Only strings cross between worlds, hence the JSON.
import type { Draft, Insertion } from "./editor";

interface Events {
  "pith:read": null;
  "pith:draft": Draft;
  "pith:insert": Insertion;
}

export function emit<K extends keyof Events>(target: EventTarget, name: K, detail: Events[K]): void {
  target.dispatchEvent(new CustomEvent(name, { detail: JSON.stringify(detail) }));
}

export function on<K extends keyof Events>(
  target: EventTarget,
  name: K,
  listener: (detail: Events[K]) => void,
  signal: AbortSignal,
): void {
  const parse = (event: Event) => listener(JSON.parse((event as CustomEvent<string>).detail) as Events[K]);
  target.addEventListener(name, parse, { signal });
}

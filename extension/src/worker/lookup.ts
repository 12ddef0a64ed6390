import type { LibraryEntry } from "../protocol/methods";
import { call } from "./daemon";

/** Keeps each reply well under the 1 MiB that a native host may send. */
const BATCH = 500;

/** The library's entry for each URL. With the daemon down, nothing is known to be there. */
export async function lookup(urls: string[]): Promise<(LibraryEntry | null)[]> {
  const entries: (LibraryEntry | null)[] = [];
  try {
    for (let start = 0; start < urls.length; start += BATCH) {
      const { papers } = await call("paper.lookup", { sources: urls.slice(start, start + BATCH) });
      entries.push(...papers);
    }
    return entries;
  } catch {
    return urls.map(() => null);
  }
}

import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a machine that is busy with other work; a passing test never waits for it. */
export const PATIENCE_MS = 60_000;

/** Repeats the attempt until it does not throw. */
export async function eventually<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

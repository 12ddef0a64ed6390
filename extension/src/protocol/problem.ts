/** What went wrong, in a form that survives JSON. */
export interface Problem {
  /** One of the protocol's error names, or a client's own. */
  name: string;
  /** A sentence for the user. */
  message: string;
  /** Whether the same request may work later. */
  retry: boolean;
}

export class PithError extends Error implements Problem {
  constructor(
    override readonly name: string,
    message: string,
    readonly retry = false,
  ) {
    super(message);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof PithError) return { name: error.name, message: error.message, retry: error.retry };
  return { name: "internal", message: error instanceof Error ? error.message : String(error), retry: true };
}

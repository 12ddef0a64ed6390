import type { ComponentChildren } from "preact";

/** The logo, then whatever the page puts beside it. */
export function Header({ children }: { children?: ComponentChildren }) {
  return (
    <header class="header">
      <img src="icons/logo.svg" alt="" width="18" height="18" />
      <b class="wordmark">pith</b>
      {children}
    </header>
  );
}

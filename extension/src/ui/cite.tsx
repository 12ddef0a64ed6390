import { t } from "../i18n";
import { ask } from "../messages";
import type { Writing } from "../ports";
import type { Passage, Syntax } from "../protocol/methods";
import { chooseSyntax } from "../sites";
import { Alert } from "./alert";
import { useAttempt } from "./hooks";

const SYNTAX_SAMPLES: Record<Syntax, string> = {
  latex: "\\cite{key}",
  markdown: "[@key]",
  typst: "@key",
  wikilink: "[[key]]",
  plain: t("authorYear"),
};

/** The two ways to put a passage into the editor of a tab. */
export function CiteButtons({ passage, tabId }: { passage: Passage; tabId: number }) {
  const [attempt, failure] = useAttempt();
  const insert = (quoted: boolean) => attempt(() => ask("insert", { tabId, passage, quoted }));
  return (
    <>
      <button type="button" class="button small primary cite" onClick={() => insert(false)}>
        {t("cite")}
      </button>
      <button type="button" class="button small" onClick={() => insert(true)}>
        {t("citeWithQuote")}
      </button>
      <Alert message={failure} />
    </>
  );
}

/** How citations are written on this site. */
export function SyntaxPicker({ writing: { origin, syntax } }: { writing: Writing }) {
  return (
    <select
      class="syntax"
      aria-label={t("citationSyntax")}
      title={t("citationSyntax")}
      value={syntax}
      onChange={({ currentTarget }) => void chooseSyntax(origin, currentTarget.value as Syntax)}
    >
      {Object.entries(SYNTAX_SAMPLES).map(([value, sample]) => (
        <option key={value} value={value}>
          {sample}
        </option>
      ))}
    </select>
  );
}

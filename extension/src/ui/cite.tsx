import { t } from "../i18n";
import { ask } from "../messages";
import type { Writing } from "../ports";
import type { Passage, Syntax } from "../protocol/methods";
import { chooseSyntax } from "../sites";
import { Alert } from "./alert";
import { useAttempt } from "./hooks";
import { SyntaxSelect } from "./syntax-select";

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
  const choose = (chosen: Syntax) => void chooseSyntax(origin, chosen);
  return <SyntaxSelect syntax={syntax} label={t("citationSyntax")} onChoose={choose} />;
}

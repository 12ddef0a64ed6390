import { t } from "../i18n";
import type { Fact, Listing, Passage } from "../protocol/methods";

/** A fact in a line or two: its number if it has one, else the paper's own words. */
function FactText({ fact }: { fact: Fact }) {
  const isMeasure = fact.type === "result" || fact.type === "hyperparameter";
  // A bare number cannot say "not", so a negated fact keeps its sentence.
  if (!isMeasure || !fact.value || fact.negated || !(fact.name || fact.metric)) {
    return (
      <span class="fact-text clamp">
        <Marked text={fact.quote} part={fact.value || fact.name} />
      </span>
    );
  }
  const isResult = fact.type === "result";
  const context = [isResult && fact.metric && fact.name, fact.dataset, fact.scope].filter(Boolean);
  return (
    <span class="fact-text">
      <b class="value">{withUnit(fact)}</b> {fact.spread} {(isResult && fact.metric) || fact.name}
      {context.length > 0 && <span class="aside">{context.join(" · ")}</span>}
      {fact.baseline && <span class="aside">{t("against", fact.baseline.value, fact.baseline.name)}</span>}
    </span>
  );
}

/** A fact with its type and page. A click shows it on that page. */
export function FactRow({
  paper,
  fact,
  onShow,
}: {
  paper: Listing;
  fact: Fact;
  onShow: (passage: Passage) => void;
}) {
  const { id, quote, before, after, page, box } = fact;
  const { paper_id, citekey, title, authors, year, obsidian_uri } = paper;
  const passage = {
    paper_id,
    citekey,
    title,
    authors,
    year,
    obsidian_uri,
    fact: id,
    quote,
    before,
    after,
    page,
    box,
  };
  return (
    <button type="button" class="fact" onClick={() => onShow(passage)}>
      <span class={`kind ${fact.type}`}>{fact.own ? t(`fact_${fact.type}`) : t("otherWork")}</span>
      <span class="page">{t("page", fact.page)}</span>
      <FactText fact={fact} />
    </button>
  );
}

/** The text, with the first occurrence of `part` emphasised. */
export function Marked({ text, part }: { text: string; part: string }) {
  const start = part ? text.indexOf(part) : -1;
  if (start < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, start)}
      <b>{part}</b>
      {text.slice(start + part.length)}
    </>
  );
}

export function withUnit({ value, unit, metric }: Pick<Fact, "value" | "unit" | "metric">): string {
  if (!unit || value.endsWith(unit) || unit === metric) return value;
  return unit === "%" ? value + unit : `${value}\u00a0${unit}`;
}

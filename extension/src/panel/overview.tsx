import type { Overview, Subject } from "../state";
import { CompareStart } from "./compare-start";
import { ComparisonView } from "./comparison";
import { LineageView } from "./lineage";

interface Props {
  subject: Overview;
  revision: unknown;
  onShow: (subject: Subject) => void;
}

/** One of the views of several papers. */
export function OverviewView({ subject, ...props }: Props) {
  if ("lineage" in subject) return <LineageView paperId={subject.lineage} {...props} />;
  return subject.compare ? (
    <ComparisonView request={subject.compare} {...props} />
  ) : (
    <CompareStart {...props} />
  );
}

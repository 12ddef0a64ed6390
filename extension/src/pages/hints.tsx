// The card that floats over an editor while there is something to say about the sentence.
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { ask } from "../messages";
import { AdviceList } from "../ui/advice";
import { SyntaxPicker } from "../ui/cite";
import { Header } from "../ui/header";
import { useEscape } from "../ui/hooks";
import { IconButton } from "../ui/icon";
import { mountOverlay } from "../ui/mount";
import { openPanel } from "../ui/open-panel";
import { useWriting } from "../ui/use-writing";

function Hints({ tabId }: { tabId: number }) {
  const writing = useWriting(tabId);
  const focused = useWindowFocus();
  const [hidden, setHidden] = useState<string[]>([]);
  const ids = writing ? [...writing.checks, ...writing.hints].map(({ id }) => id) : [];
  const hide = () => {
    setHidden([...hidden, ...ids]);
    void ask("returnToEditor", tabId);
  };
  useEscape(hide);

  // After the last hint is dismissed, the card stays for its "Undo" until the user goes back to the text.
  const offersUndo = ids.length === 0 && focused;
  if (!writing || (ids.every((id) => hidden.includes(id)) && !offersUndo)) return null;
  return (
    <>
      <Header>
        <SyntaxPicker writing={writing} />
        <IconButton name="panel" label={t("openPanel")} onClick={() => openPanel()} />
        <IconButton name="hide" label={t("hideHints")} onClick={hide} />
      </Header>
      <AdviceList advice={writing} tabId={tabId} pictures={1} onShow={openPanel} />
    </>
  );
}

/** Whether this frame has the focus. Coming by keyboard, it starts on the first "Cite". */
function useWindowFocus(): boolean {
  const [focused, setFocused] = useState(false);
  useEffect(() => {
    window.onblur = () => setFocused(false);
    window.onfocus = () => {
      setFocused(true);
      document.querySelector<HTMLElement>(".cite")?.focus({ preventScroll: document.body.matches(":hover") });
    };
  }, []);
  return focused;
}

void mountOverlay("hints", (tabId) => <Hints tabId={tabId} />);

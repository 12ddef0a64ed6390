// The card that floats over an arXiv page after a click on its button.
import { t } from "../i18n";
import { tell } from "../messages";
import { captures } from "../state";
import { CaptureStatus, CaptureView } from "../ui/capture";
import { Header } from "../ui/header";
import { useEscape, useStored } from "../ui/hooks";
import { IconButton } from "../ui/icon";
import { mountOverlay } from "../ui/mount";

const url = new URLSearchParams(location.search).get("url");

function Card({ tabId }: { tabId: number }) {
  const capture = useStored(captures).find(({ page }) => page.url === url);
  const close = () => tell(tabId, "closeOverlay", { name: "card" });
  useEscape(close);
  if (!capture) return null;
  return (
    <>
      <Header>
        <CaptureStatus capture={capture} />
        <IconButton name="close" label={t("close")} onClick={close} />
      </Header>
      <CaptureView capture={capture} />
    </>
  );
}

void mountOverlay("card", (tabId) => <Card tabId={tabId} />);

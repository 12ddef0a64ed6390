import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { activeSites, turnOff, turnOn, watchSites, type Site } from "../sites";

export function useActiveSites(): Site[] {
  const [active, setActive] = useState<Site[]>([]);
  useEffect(() => {
    const load = () => void activeSites().then(setActive);
    load();
    return watchSites(load);
  }, []);
  return active;
}

export function SiteSwitch({ origin }: { origin: string }) {
  const on = useActiveSites().some((site) => site.origin === origin);
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => void (on ? turnOff : turnOn)(origin)}
    >
      <span>
        <b>{t("hintsOnSite", new URL(origin).host)}</b>
        <span class="aside">{t("hintsOnSiteHelp")}</span>
      </span>
    </button>
  );
}

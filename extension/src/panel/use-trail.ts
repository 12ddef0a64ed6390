import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { panelRequest, type Subject } from "../state";

/** A step away from the panel's own view, with what to restore on the way back. */
interface Step {
  subject: Subject;
  from: { focus: Element | null; scroll: number };
}

export interface Trail {
  subjects: Subject[];
  show: (subject: Subject) => void;
  back: () => void;
  clear: () => void;
}

/** What the user has clicked through to, here or in a card that opened the panel. */
export function useTrail(): Trail {
  const [steps, setSteps] = useState<Step[]>([]);
  const left = useRef<Step | undefined>(undefined);
  const stepTo = (subject: Subject): Step => ({
    subject,
    from: { focus: document.activeElement, scroll: scrollY },
  });

  useEffect(() => {
    const take = async () => {
      const [request, { id }] = await Promise.all([panelRequest.get(), chrome.windows.getCurrent()]);
      if (!request || request.windowId !== id) return;
      setSteps([stepTo(request.subject)]);
      await panelRequest.set(null);
    };
    void take();
    return panelRequest.watch(() => void take());
  }, []);

  useLayoutEffect(() => {
    const { focus, scroll = 0 } = left.current?.from ?? {};
    left.current = undefined;
    const target = focus ?? (steps.length > 0 && document.querySelector(".header button"));
    if (target instanceof HTMLElement) target.focus();
    scrollTo(0, scroll);
  }, [steps]);

  return {
    subjects: steps.map(({ subject }) => subject),
    show: (subject) => setSteps([...steps, stepTo(subject)]),
    back: () => {
      left.current = steps.at(-1);
      setSteps(steps.slice(0, -1));
    },
    clear: () => setSteps((now) => (now.length > 0 ? [] : now)),
  };
}

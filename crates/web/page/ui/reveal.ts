import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A reference for an element that scrolls into view each time that `news` becomes something else. */
export function useReveal<Kind extends HTMLElement>(news: unknown): RefObject<Kind | null> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (news) element.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  return element;
}

import { type RefObject, useEffect, useState } from 'react';

/** Whether an element is on screen, or within a screen of it, in the scrolling box that is its parent. */
export function useNearby(element: RefObject<HTMLElement | null>): boolean {
  const [nearby, setNearby] = useState(false);
  useEffect(() => {
    const watched = element.current as HTMLElement;
    const observer = new IntersectionObserver(
      (entries) => setNearby(entries[entries.length - 1].isIntersecting),
      {
        root: watched.parentElement,
        rootMargin: '100%',
      },
    );
    observer.observe(watched);
    return () => observer.disconnect();
  }, [element]);
  return nearby;
}

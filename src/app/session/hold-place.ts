import { revealSelection } from './page.ts';
import { useDesk } from './store.ts';

const TAKING_OVER = ['wheel', 'pointerdown', 'keydown'] as const;

/**
 * A document that is taken up again moves under its cursor as its marks and its font arrive. This keeps the cursor
 * in sight until the person takes over, or the function that it gives is called.
 */
export function holdPlace(): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  const release = (): void => holding.abort();
  const { lit, isResumed, status } = useDesk.getState();
  if (status !== 'working' || !(lit || isResumed)) return release;
  const reveal = (): void => void requestAnimationFrame(() => signal.aborted || revealSelection());
  signal.addEventListener(
    'abort',
    useDesk.subscribe((desk, before) => desk.blocks !== before.blocks && reveal()),
  );
  document.fonts.addEventListener('loadingdone', reveal, { signal });
  for (const type of TAKING_OVER) addEventListener(type, release, { signal, capture: true, passive: true });
  return release;
}

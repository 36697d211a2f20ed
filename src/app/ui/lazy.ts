import { lazy, type ComponentType } from 'react';

/** React's `lazy`, but a part that cannot be fetched is left out. `ConnectionNotice` then says why. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: (): null => null })));
}

import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../ui/lazy.ts';
import { useSecondReader } from './store.ts';

const Shown = lazyPart(() => import('./shown.tsx'));

/** Nothing, until a file has come from a sender or a reader. */
export function SecondReader(): ReactNode {
  return <Suspense>{useSecondReader(({ visit, arrived }) => visit ?? arrived) && <Shown />}</Suspense>;
}

import { type ReactNode, Suspense } from 'react';
import { useDesk } from '../session/store.ts';
import { lazyPart } from '../ui/lazy.ts';

const CharactersButton = lazyPart(() => import('./characters-button.tsx'));

/** The way to the missing characters of a Chinese text. It shows only if the text has some. */
export function CharactersControl(): ReactNode {
  const isChinese = useDesk(({ analysis }) => analysis?.language === 'lzh');
  return <Suspense>{isChinese && <CharactersButton />}</Suspense>;
}

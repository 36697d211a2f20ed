import { type ReactNode, Suspense, useState } from 'react';
import { useDesk } from '../session/store.ts';
import { lazyPart } from '../ui/lazy.ts';

const CharactersButton = lazyPart(() => import('./characters-button.tsx'));

/** The way to the missing characters of a Chinese text. It shows only if the text has some. */
export function CharactersControl(): ReactNode {
  const isChinese = useDesk(({ analysis }) => analysis?.language === 'lzh');
  // Its code and tables must not hold up the first marks. Once here it stays, though the text is read afresh.
  const hasMarks = useDesk(({ analysis }) => (analysis?.progress ?? 0) > 0);
  const [isDue, setDue] = useState(false);
  if (hasMarks && !isDue) setDue(true);
  return <Suspense>{isChinese && isDue && <CharactersButton />}</Suspense>;
}

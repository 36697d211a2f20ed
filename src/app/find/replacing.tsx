import { type ReactNode, useMemo, useState } from 'react';
import { rulesOf } from '../../desk/rules/index.ts';
import { runsNear } from '../../desk/shown/edition.ts';
import { runsIn } from '../../formats/edition/runs.ts';
import { textOf } from '../../text/passage.ts';
import type { Span } from '../../text/span.ts';
import { focusPage } from '../session/page.ts';
import { dispatch, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { replace, type Replacement, replacementsOf } from '../../desk/commands/respell.ts';
import { notify } from '../ui/toasts.tsx';
import { useMessages } from '../ui/translate.ts';

const PAGE_LENGTH = 50;
const CONTEXT = { character: 6, word: 18, reach: 120 };

function Preview({ replacement, text }: { replacement: Replacement; text: string }): ReactNode {
  const desk = useDesk.getState();
  const { language, direction, unit } = rulesOf(desk);
  const { from, to } = replacement;
  const read = (span: Span): string[] => [...textOf(desk.content.source, runsIn(runsNear(desk, span), span))];
  return (
    <span className="replacement" lang={language} dir={direction}>
      {read({ from: from - CONTEXT.reach, to: from })
        .slice(-CONTEXT[unit])
        .join('')}
      <del>{replacement.text}</del>
      <ins>{text}</ins>
      {read({ from: to, to: to + CONTEXT.reach })
        .slice(0, CONTEXT[unit])
        .join('')}
    </span>
  );
}

/** What the matches are to become, each shown in its place before anything is changed. */
export default function Replacing({ query }: { query: string }): ReactNode {
  const t = useMessages();
  const [text, setText] = useState('');
  const matches = useDesk((desk) => desk.matches);
  const all = useMemo(() => replacementsOf(useDesk.getState(), matches, query, text), [matches, query, text]);
  const [spared, setSpared] = useState({ query, source: '', starts: new Set<number>() });
  const source = useDesk((desk) => desk.content.source);
  const starts = spared.query === query && spared.source === source ? spared.starts : new Set<number>();
  const chosen = all.filter(({ from }) => !starts.has(from));
  const [listed, setListed] = useState(PAGE_LENGTH);

  function tick({ from }: Replacement): void {
    const next = new Set(starts);
    if (!next.delete(from)) next.add(from);
    setSpared({ query, source, starts: next });
  }
  function replaceChosen(): void {
    if (!dispatch(replace(useDesk.getState(), chosen))) return;
    notify({ text: t('replace.done', { count: chosen.length }) });
    focusPage();
  }

  return (
    <>
      <div className="row replace-with">
        <input
          type="text"
          dir="auto"
          aria-label={t('replace.with')}
          placeholder={t('replace.with')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button variant="primary" isDisabled={chosen.length === 0} onPress={replaceChosen}>
          {t(text === '' && chosen.length > 0 ? 'replace.delete' : 'replace.do', { count: chosen.length })}
        </Button>
      </div>
      {all.length > 0 && (
        <div className="replacements" role="group" aria-label={t('replace.preview')}>
          {all.slice(0, listed).map((replacement) => (
            <label key={replacement.from} className="checkbox">
              <input
                type="checkbox"
                checked={!starts.has(replacement.from)}
                onChange={() => tick(replacement)}
              />
              <Preview replacement={replacement} text={text} />
            </label>
          ))}
          {all.length > listed && (
            <Button variant="quiet" onPress={() => setListed(4 * listed)}>
              {t('inspector.more', { count: all.length - listed })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

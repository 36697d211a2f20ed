import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import { rulesOf } from '../../desk/rules/index.ts';
import type { Change } from '../../desk/second-reader/changes.ts';
import { previewOf } from '../../desk/second-reader/preview.ts';
import {
  accept,
  acceptUncontested,
  refuse,
  type Review,
  takeAsRead,
} from '../../desk/second-reader/review.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { documentStore, useDocuments } from '../session/documents.ts';
import { openJuan } from '../session/juan.ts';
import { act, dispatch, perform, session, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { notify, notifyWhile } from '../ui/toasts.tsx';
import { translate, useMessages } from '../ui/translate.ts';
import { closeVisit } from './close.ts';
import { inEveryJuan, reviewIn, type Tally, tallyOf, useTallies } from './reviews.ts';
import { SideRow } from './sides.tsx';
import type { Visit } from './store.ts';

/** It may lie outside the open book. */
const goTo = (id: string): Promise<void> => openJuan(id).then(() => documentStore.open(id));

/** Steps through the other side's changes, in the open juan and on into the next. */
export function ChangesBar({ visit }: { visit: Visit }): ReactNode {
  const t = useMessages();
  const bar = useRef<HTMLDivElement>(null);
  const id = useDocuments((state) => state.id);
  const { language } = useDesk(rulesOf);
  const [content, blocks] = [useDesk((desk) => desk.content), useDesk((desk) => desk.blocks)];
  const incoming = visit.juan.get(id);
  // A copy is compared with the marks that are shown, so those must all be there.
  const isCopy = incoming !== undefined && !('base' in incoming);
  const isMarked = !isCopy || (blocks.length > 0 && blocks.every(({ segmentation }) => segmentation));
  const compared = isCopy ? blocks : undefined;
  const review = useMemo(
    () =>
      isMarked
        ? reviewIn(visit, id, { ...session.state, content, ...(compared && { blocks: compared }) })
        : undefined,
    [visit, id, content, compared, isMarked],
  );
  const others = useTallies(visit);
  const [place, setPlace] = useState({ id, index: 0 });
  const [isBusy, setIsBusy] = useState(false);
  /** Whether to go on to another juan once this one has nothing left. Someone who has opened a juan stays in it. */
  const goesOn = useRef(true);
  const hasBegun = useRef(false);

  const left = review?.left ?? [];
  const index = Math.min(place.id === id ? place.index : 0, left.length - 1);
  const change = left[index] as Change | undefined;
  const own = useMemo(() => review && tallyOf(review), [review]);
  const order = [...visit.juan.keys()];
  const sum = (field: keyof Tally, ids = order): number =>
    ids.reduce((all, each) => all + ((each === id ? own : others?.get(each))?.[field] ?? 0), 0);
  const [total, contested, read] = [sum('changes'), sum('contested'), sum('read')];
  const isKnown = others !== undefined && isMarked;
  const preview = useMemo(
    () => review && change && previewOf({ ...session.state, blocks }, review.comparison, change),
    [review, change, blocks],
  );

  function whileBusy(work: Promise<void>): void {
    setIsBusy(true);
    notifyWhile(work, translate('like.comparing'))
      .catch(() => notify({ tone: 'error', text: translate('files.unreadable') }))
      .finally(() => {
        setIsBusy(false);
        bar.current?.focus();
      });
  }

  function step(direction: 1 | -1): void {
    if (isBusy) return;
    if (change && left[index + direction]) return setPlace({ id, index: index + direction });
    const here = order.indexOf(id);
    const round = [...order.slice(here + 1), ...order.slice(0, here + 1)];
    const waiting = round.filter((each) => each !== id && sum('changes', [each]) > 0);
    const next = waiting.at(direction > 0 ? 0 : -1) ?? id;
    setPlace({ id: next, index: direction > 0 ? 0 : Infinity });
    if (next !== id) whileBusy(goTo(next));
  }

  /** The juan in which each verdict was given, since each juan has its own undo. */
  const trail = useRef<{ id: string; index: number }[]>([]);

  function judge(verdict: typeof accept): void {
    if (isBusy || !review || !change || review.content !== session.state.content) return;
    dispatch(verdict(review, [change]));
    // The same buttons then stand for the next change, which has yet to be seen.
    spendPress();
    trail.current.push({ id, index });
    goesOn.current = true;
    // Past the last change of a juan comes any that was passed over.
    setPlace({ id, index: index + 1 < left.length ? index : 0 });
    if (left.length === 1) bar.current?.focus();
  }

  function everywhere(field: keyof Tally, make: (review: Review) => Transaction | undefined): void {
    if (isBusy || !others) return;
    trail.current.push({ id, index: Math.max(0, index) });
    goesOn.current = true;
    whileBusy(inEveryJuan(visit, new Map([...others].filter(([, tally]) => tally[field] > 0)), make));
  }

  function undo(): void {
    if (isBusy) return;
    const last = trail.current.pop() ?? { id, index: 0 };
    goesOn.current = false;
    setPlace(last);
    whileBusy(goTo(last.id).then(() => void perform('undo')));
  }

  // A copy is compared only with the document on the desk.
  const isAstray = !incoming && [...visit.juan.values()].some((each) => !('base' in each));
  useEffect(() => void (isAstray && closeVisit()), [isAstray]);

  const hasRunOut = isKnown && !isBusy && left.length === 0;
  useEffect(() => {
    if (!isKnown || isBusy) return;
    const isWanted = goesOn.current;
    goesOn.current = false;
    // The first change comes first, whichever juan was open.
    const first = hasBegun.current ? undefined : order.find((each) => sum('changes', [each]) > 0);
    hasBegun.current = true;
    if (first !== undefined && first !== id) whileBusy(goTo(first));
    else if (isWanted && hasRunOut && total > 0) step(1);
  });

  useEffect(() => {
    bar.current?.focus();
    // A dialog that has just closed gives the focus back to its button.
    const frame = requestAnimationFrame(() => requestAnimationFrame(() => bar.current?.focus()));
    return () => cancelAnimationFrame(frame);
  }, []);

  // Only another change moves the cursor, so that the text can be worked on while the bar is open.
  const shownKey = change && `${id} ${change.keys.join()}`;
  const latest = useRef(change);
  useEffect(() => void (latest.current = change));
  useEffect(() => {
    const { current } = latest;
    if (current && !document.activeElement?.closest('[data-page]')) act((desk) => show(desk, current));
  }, [shownKey]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const onward = document.dir === 'rtl' ? -1 : 1;
    const keys: Record<string, (() => void) | undefined> =
      ctrlKey || metaKey
        ? { z: shiftKey ? () => perform('redo') : undo, y: () => perform('redo') }
        : {
            Enter: event.target === bar.current ? () => judge(accept) : undefined,
            Delete: () => judge(refuse),
            Backspace: () => judge(refuse),
            ArrowRight: () => step(onward),
            ArrowLeft: () => step(onward > 0 ? -1 : 1),
            ArrowDown: () => step(1),
            ArrowUp: () => step(-1),
            Escape: closeVisit,
          };
    const action = altKey ? undefined : keys[key.length === 1 ? key.toLowerCase() : key];
    if (!action) return;
    event.preventDefault();
    bar.current?.focus();
    // A key that is held down must not judge changes that have not been seen.
    if (!event.repeat || key.startsWith('Arrow')) action();
  }

  const name = visit.name ?? t('reader.sender');
  const number = sum('changes', order.slice(0, Math.max(0, order.indexOf(id)))) + index + 1;
  const news = !isKnown
    ? t('like.comparing')
    : change
      ? t('reader.position', { number, total })
      : t('reader.left', { count: total });
  return (
    // As a dialog, it has the keys that would otherwise decide marks.
    <div
      ref={bar}
      className="changes-bar"
      role="dialog"
      aria-label={t('reader.changes', { name })}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      // Work that is done elsewhere is then the first to be undone.
      onBlur={({ relatedTarget }) => {
        if (relatedTarget && !bar.current?.contains(relatedTarget)) trail.current = [];
      }}
    >
      <div className="row changes-head">
        <strong>{t('reader.changes', { name })}</strong>
        <span role="status">{news}</span>
        <Button variant="quiet" icon="close" iconOnly shortcut="Esc" onPress={closeVisit}>
          {t('ui.close')}
        </Button>
      </div>
      {/* Above the change, so that they stay under a finger however long that is. */}
      {(change || total > 0) && (
        <div className="row">
          <Button variant="primary" shortcut="Enter" isDisabled={!change} onPress={() => judge(accept)}>
            {t('reader.accept')}
          </Button>
          <Button shortcut="Del" isDisabled={!change} onPress={() => judge(refuse)}>
            {t('reader.refuse')}
          </Button>
          <Button variant="quiet" icon="up" iconOnly shortcut="↑" onPress={() => step(-1)}>
            {t('reader.previous')}
          </Button>
          <Button variant="quiet" icon="down" iconOnly shortcut="↓" onPress={() => step(1)}>
            {t('reader.next')}
          </Button>
          {total > contested && (
            <Button
              variant="quiet"
              isDisabled={!isKnown}
              onPress={() => everywhere('changes', acceptUncontested)}
            >
              {t('reader.acceptAll', { contested })}
            </Button>
          )}
        </div>
      )}
      {preview && (
        <div className="changes-place" aria-live="polite">
          {change?.isContested && <p className="changes-contested">{t('reader.contested')}</p>}
          <dl>
            <SideRow who={t('reader.yours')} side={preview.ours} language={language} as="del" />
            <SideRow who={name} side={preview.theirs} language={language} as="ins" />
          </dl>
        </div>
      )}
      {isKnown && total === 0 && read > 0 && (
        <div className="row">
          <Button onPress={() => everywhere('read', (each) => takeAsRead(each).revision)}>
            {t('reader.takeAsRead', { count: read })}
          </Button>
        </div>
      )}
    </div>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import { placeAt, type VariantPlace, witnessesOf } from '../../desk/collation/places.ts';
import { adopt, ignore, keepAndNote } from '../../desk/collation/verdicts.ts';
import { takeBack } from '../../desk/commands/emend.ts';
import { noteWithId } from '../../desk/commands/notes.ts';
import { isSamePlace } from '../../desk/shown/placement.ts';
import { type Desk, selecting, spanOf } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import { EditMap } from '../../text/change.ts';
import type { VariantDecision } from '../../text/decision.ts';
import { closeBar } from '../find/bar.tsx';
import { NoteField } from '../notes/note-field.tsx';
import { useBarKeys } from '../review/keys.ts';
import { focusPage } from '../session/page.ts';
import { act, useDesk } from '../session/store.ts';
import { Button } from '../ui/button.tsx';
import { spendPress } from '../ui/double-press.ts';
import { useMessages } from '../ui/translate.ts';
import { WitnessReadings } from './readings.tsx';
import {
  fillEverywhere,
  goToVariant,
  judge,
  lostCodeOf,
  pairOf,
  placeAtCursor,
  setAsideForm,
  useDraft,
} from './review.ts';
import { usePlaces } from './variants.ts';

import './collation.css';

interface Choice {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

/** The first reading has a letter, like the other verdicts, and any further ones have their numbers. */
function useChoices(place: VariantPlace | undefined): Choice[] {
  const t = useMessages();
  if (!place) return [];
  const { verdict, readings, isCrossed, movedTo } = place;
  if (verdict)
    return [
      { key: '0', label: t('variants.reopen'), run: () => act((desk) => reopen(desk, place, verdict)) },
    ];
  const [pair, code] = [pairOf(place), lostCodeOf(useDesk.getState(), place)];
  const adoptions = (isCrossed ? [] : readings).map(({ sigla }, index) => ({
    key: index === 0 ? 'a' : String(index + 1),
    label: t(movedTo === undefined ? 'variants.adopt' : 'variants.move', { siglum: sigla.join('、') }),
    run: () => judge((desk, own, id) => adopt(desk, own, own.readings[index], id)),
  }));
  return [
    ...adoptions,
    { key: 'k', label: t('variants.keep'), run: () => judge(keepAndNote) },
    { key: 'i', label: t('variants.ignore'), run: () => judge(ignore) },
    ...(pair ? [{ key: 'f', label: t('variants.form'), run: () => setAsideForm(pair) }] : []),
    ...(code
      ? [{ key: 'f', label: t('variants.fill', { reads: code[1] }), run: () => fillEverywhere(code) }]
      : []),
  ];
}

/** The cursor stays on the variant, so that it can be judged afresh. */
function reopen(desk: Desk, place: VariantPlace, verdict: VariantDecision): Transaction {
  const taken = takeBack(desk, verdict);
  const map = new EditMap(taken.edits ?? []);
  const own = taken.edits?.find((edit) => isSamePlace(edit, place));
  const from = map.end(place.from);
  return {
    ...taken,
    selection: selecting({ from, to: own ? from + own.replacement.length : map.end(place.to) }),
  };
}

function Draft(): ReactNode {
  const t = useMessages();
  const id = useDraft();
  const exists = useDesk((desk) => id !== undefined && noteWithId(desk, id) !== undefined);
  const [shown, setShown] = useState<string>();
  // An emptied note leaves the document, and its field must not go from under the hand.
  if (exists && shown !== id) setShown(id);
  if (!id || shown !== id) return null;
  return (
    <div
      className="variant-draft"
      hidden={!exists && document.activeElement?.matches('.note-field') !== true}
    >
      <span className="muted">{t('variants.lastNote')}</span>
      <NoteField id={id} />
    </div>
  );
}

/** Shows the variant at the cursor, and takes a verdict on it. */
export default function VariantBar(): ReactNode {
  const t = useMessages();
  const places = usePlaces();
  const place = placeAt(places ?? [], spanOf(useDesk((desk) => desk.selection)));
  const hasWitnesses = useDesk(({ content }) => witnessesOf(content).length > 0);
  const open = places?.filter(({ verdict }) => !verdict).length;
  const choices = useChoices(place);
  const moves = { Space: () => goToVariant(1), 'Shift+Space': () => goToVariant(-1) };
  useBarKeys({
    ...(hasWitnesses && { ...moves, Escape: closeBar }),
    ...Object.fromEntries(choices.map(({ key, run }) => [key, run])),
  });
  // Another juan opens at its first variant.
  const collatedOpening = useDesk(({ opened }) => places && opened);
  useEffect(() => {
    if (collatedOpening !== undefined && !placeAtCursor()) goToVariant(1);
  }, [collatedOpening]);
  if (!hasWitnesses) return null;
  const press =
    (run: () => void) =>
    ({ pointerType }: { pointerType: string }) => {
      run();
      if (pointerType === 'mouse') focusPage();
    };
  return (
    <section className="find-bar variant-bar" aria-label={t('variants.title')}>
      <div className="row">
        <p role="status">{open === undefined ? t('like.comparing') : t('variants.left', { count: open })}</p>
        <span className="spacer" />
        <Button
          variant="quiet"
          icon="up"
          iconOnly
          shortcut="Shift+Space"
          isDisabled={!open}
          onPress={press(moves['Shift+Space'])}
        >
          {t('variants.previous')}
        </Button>
        <Button
          variant="quiet"
          icon="down"
          iconOnly
          shortcut="Space"
          isDisabled={!open}
          onPress={press(moves.Space)}
        >
          {t('variants.next')}
        </Button>
        <Button variant="quiet" icon="close" iconOnly shortcut="Esc" onPress={closeBar}>
          {t('ui.close')}
        </Button>
      </div>
      {place && <WitnessReadings place={place} />}
      {place && (
        <div className="row">
          {place.verdict && <span className="muted">{t(`variants.verdict.${place.verdict.verdict}`)}</span>}
          {choices.map(({ key, label, run }) => (
            <Button
              key={key}
              shortcut={key.toUpperCase()}
              onPress={press(() => {
                // The same button then stands for the next variant, which has yet to be seen.
                spendPress();
                run();
              })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      <Draft />
    </section>
  );
}

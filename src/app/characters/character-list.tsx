import { type ReactNode, useState } from 'react';
import { type CharacterTable, isOneCharacter } from '../../formats/read/characters/codes.ts';
import { Button } from '../ui/button.tsx';
import { useMessages } from '../ui/translate.ts';
import { contextOf, type Entry } from './census.ts';

/** How many rows, and how many of a row's places, are shown at first and at each request for more. */
const SHOWN = { rows: 40, places: 2, morePlaces: 10 };

interface RowProps {
  entry: Entry;
  /** What the person has given, if anything. */
  value?: string;
  onFill: (key: string, character: string) => void;
}

/** A character takes effect as it is typed, so closing the dialog loses nothing. */
function CharacterField({ entry: { key, usual }, value = '', onFill }: RowProps): ReactNode {
  const t = useMessages();
  const [draft, setDraft] = useState<{ text: string; isComposing: boolean }>();
  function take(text: string, isComposing: boolean): void {
    const character = text.trim();
    const isReady = !isComposing && (character === '' || isOneCharacter(character));
    setDraft(isReady ? undefined : { text, isComposing });
    if (isReady && character !== value) onFill(key, character);
  }
  const isWrong = draft !== undefined && !draft.isComposing;
  return (
    <>
      <input
        type="text"
        lang="zh-Hant"
        aria-label={t('characters.readAs', { code: key })}
        aria-invalid={isWrong}
        placeholder={usual}
        value={draft?.text ?? value}
        onChange={({ target, nativeEvent }) => take(target.value, (nativeEvent as InputEvent).isComposing)}
        onCompositionEnd={({ currentTarget }) => take(currentTarget.value, false)}
      />
      {isWrong && (
        <p className="character-fault" role="alert">
          {t('characters.oneOnly')}
        </p>
      )}
    </>
  );
}

function Row(props: RowProps): ReactNode {
  const t = useMessages();
  const { key, places } = props.entry;
  const [shown, setShown] = useState(SHOWN.places);
  return (
    <li className="character-entry">
      <div className="character-key">
        <bdi dir="ltr" lang="zh-Hant">
          {key}
        </bdi>
        <span className="muted">{t('characters.times', { count: places.length })}</span>
      </div>
      <CharacterField {...props} />
      <div className="character-contexts">
        {places.slice(0, shown).map((place, index) => {
          const [before, here, after] = contextOf(place);
          return (
            <bdi key={index} dir="ltr" lang="zh-Hant">
              {before}
              <b>{here}</b>
              {after}
            </bdi>
          );
        })}
        {shown < places.length && (
          <Button variant="quiet" onPress={() => setShown(shown + SHOWN.morePlaces)}>
            {t('characters.morePlaces')}
          </Button>
        )}
      </div>
    </li>
  );
}

interface ListProps extends Pick<RowProps, 'onFill'> {
  entries: readonly Entry[];
  table: CharacterTable;
}

export function CharacterList({ entries, table, onFill }: ListProps): ReactNode {
  const t = useMessages();
  const [shown, setShown] = useState(SHOWN.rows);
  return (
    <>
      <ul className="character-entries">
        {entries.slice(0, shown).map((entry) => (
          <Row key={entry.key} entry={entry} value={table[entry.key]} onFill={onFill} />
        ))}
      </ul>
      {shown < entries.length && (
        <Button onPress={() => setShown(shown + SHOWN.rows)}>
          {t('characters.moreRows', { count: entries.length - shown })}
        </Button>
      )}
    </>
  );
}

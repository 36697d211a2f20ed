import './characters.css';
import { type ReactNode, useMemo } from 'react';
import { codePointOf } from '../../formats/glyphs/rare-font.ts';
import { hasGlyph } from '../../formats/glyphs/slices.ts';
import type { ReadingOptions } from '../../formats/layout.ts';
import { Checkbox } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import { censusOf, NO_CHARACTERS, type Page } from './census.ts';
import { CharacterList } from './character-list.tsx';
import { OwnPair } from './own-pair.tsx';

export type CharacterChoices = Pick<ReadingOptions, 'characters' | 'normalise'>;

interface PanelProps extends CharacterChoices {
  /** A document, or each juan of a book. */
  pages: readonly Page[];
  /** It is given both choices. An empty table, or the switch when off, is `undefined`. */
  onChange: (choices: CharacterChoices) => void;
}

export function CharactersPanel({ pages, characters, normalise, onChange }: PanelProps): ReactNode {
  const t = useMessages();
  const table = characters ?? NO_CHARACTERS;
  const { missing, given, oldForms, rare } = useMemo(() => censusOf(pages, table), [pages, table]);
  const undrawn = rare.filter(({ key }) => !hasGlyph(key));
  function fill(key: string, character: string): void {
    const entries = Object.entries({ ...table, [key]: character }).filter(([, value]) => value !== '');
    onChange({ characters: entries.length > 0 ? Object.fromEntries(entries) : undefined, normalise });
  }
  return (
    <div className="characters">
      {missing.length > 0 && (
        <section>
          <p className="muted">{t('characters.missing.explained')}</p>
          <CharacterList entries={missing} table={table} onFill={fill} />
        </section>
      )}
      {given.length > 0 && (
        <details>
          <summary>{t('characters.given', { count: given.length })}</summary>
          <p className="muted">{t('characters.given.explained')}</p>
          <CharacterList entries={given} table={table} onFill={fill} />
        </details>
      )}
      <section>
        <Checkbox
          label={t('characters.normalise')}
          value={normalise ?? false}
          onChange={(isOn) => onChange({ characters, normalise: isOn || undefined })}
        />
        <details open={missing.length === 0}>
          <summary>{t('characters.oldForms', { count: oldForms.length })}</summary>
          <p className="muted">{t('characters.oldForms.explained')}</p>
          <OwnPair onAdd={fill} />
          <CharacterList entries={oldForms} table={table} onFill={fill} />
        </details>
      </section>
      {undrawn.length > 0 && (
        <section>
          <p>{t('characters.undrawn')}</p>
          <ul className="undrawn">
            {undrawn.map(({ key, places }) => (
              <li key={key}>
                <bdi dir="ltr" lang="zh-Hant">{`${key} ${codePointOf(key)}`}</bdi>{' '}
                <span className="muted">{t('characters.times', { count: places.length })}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

import { type ReactNode, Suspense, useState } from 'react';
import {
  QUOTATION_MARKS,
  STYLE_CHOICES,
  STYLE_MATTERS,
  type HouseStyle,
  type StyleMatter,
} from '../../text/house-style.ts';
import { prefer, usePreferences } from '../session/preferences.ts';
import { Select } from '../ui/fields.tsx';
import { lazyPart } from '../ui/lazy.ts';
import { useMessages } from '../ui/translate.ts';

const HouseWords = lazyPart(() => import('./house-words.tsx'));

type Choice = NonNullable<HouseStyle[StyleMatter]>;

const EXAMPLES: Partial<Record<Choice, string>> = {
  ...Object.fromEntries(Object.entries(QUOTATION_MARKS).map(([name, marks]) => [name, marks.join('اردو')])),
  urdu: '۱۲۳',
  latin: '123',
  always: 'کہا کہ: ”…“',
  never: 'کہا کہ ”…“',
};

/** The editor's choices for all their Urdu documents. Each is shown by an example, which needs no translating. */
export function HouseStyleSettings(): ReactNode {
  const t = useMessages();
  const style = usePreferences(({ houseStyle }) => houseStyle);
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('inspector.houseStyle')}</summary>
      <div className="stack">
        <p className="muted">{t('inspector.houseStyle.explained')}</p>
        {STYLE_MATTERS.map((matter) => (
          <Select<Choice | ''>
            key={matter}
            label={t(`inspector.kind.${matter}`)}
            value={style?.[matter] ?? ''}
            onChange={(choice) => prefer({ houseStyle: { ...style, [matter]: choice || undefined } })}
            options={[
              { value: '', label: t('inspector.houseStyle.unset') },
              // The isolate sets each example from right to left, whatever the page's direction.
              ...STYLE_CHOICES[matter].map((value) => ({ value, label: `\u2067${EXAMPLES[value]}\u2069` })),
            ]}
          />
        ))}
        <Suspense>{isOpen && <HouseWords />}</Suspense>
      </div>
    </details>
  );
}

import './readings.css';
import { Fragment, memo, type ReactNode, useMemo } from 'react';
import { useIntl } from 'react-intl';
import type { Content } from '../../desk/content/content.ts';
import { stopsNear } from '../../desk/places/stops.ts';
import type { ChineseInspection } from '../../text/inspection.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { CommandButton } from '../review/action.tsx';
import { usePercent } from './meter.tsx';

const MOST_SHOWN = 4;
/** Of a longer sentence, only the characters near a difference between its readings are shown. */
const LONGEST_WHOLE = 22;
const CONTEXT = 3;
const ELLIPSIS: Cell = { text: '︙', marks: [] };

interface Cell {
  readonly text: string;
  /** The mark that each reading adds after it. */
  readonly marks: readonly (string | undefined)[];
}

function cellsOf({ sentence, readings }: ChineseInspection, content: Content): Cell[] {
  const stops = stopsNear({ ...useDesk.getState(), content }, sentence.from).filter(
    ({ from }) => from >= sentence.from && from < sentence.to,
  );
  const cells = stops
    .filter(({ inNote }) => inNote === stops[0].inNote)
    .map(({ from, to }) => {
      const text = content.source.slice(from, to);
      const added = readings
        .slice(0, MOST_SHOWN)
        .map(({ breaks }) => breaks.find(({ offset }) => offset > from && offset <= to)?.mark);
      return {
        text: /^[&[<]/.test(text) ? '□' : text,
        marks: added.map((mark) => (mark && text.includes(mark) ? undefined : mark)),
      };
    });
  const differs = ({ marks }: Cell): boolean => marks.some((mark) => mark !== marks[0]);
  if (cells.length <= LONGEST_WHOLE) return cells;
  return cells
    .map((cell, index) =>
      cells.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(differs) ? cell : ELLIPSIS,
    )
    .filter((cell, index, all) => cell !== all[index - 1]);
}

/** The sentence's readings in columns, each character level with itself, so that the differences stand out. */
export const Readings = memo(function Readings({
  inspection,
  content,
}: {
  inspection: ChineseInspection;
  content: Content;
}): ReactNode {
  const t = useMessages();
  const [intl, percent] = [useIntl(), usePercent()];
  const cells = useMemo(() => cellsOf(inspection, content), [inspection, content]);
  if (inspection.readings.length < 2 || content.settings.lzh?.proofread) return null;
  // Two columns at most.
  const letters = cells.reduce((count, { text }) => count + [...text].length, 0);
  const size = {
    height: `${Math.max(8, Math.ceil(letters / 2)) + 1.5}em`,
    width: letters > 9 ? '3.7em' : '1.85em',
  };
  return (
    <section>
      <h3>{t('inspector.readings')}</h3>
      <div className="readings">
        {inspection.readings.slice(0, MOST_SHOWN).map(({ probability, score }, index) => (
          <CommandButton
            key={index}
            aria-current={index === 0}
            command="reading"
            keyName={String(index + 1)}
            isDisabled={false}
          >
            <span className="reading-text" lang="lzh" dir="ltr" style={size}>
              {cells.map(({ text, marks }, place) => (
                <Fragment key={place}>
                  <span className={marks[index] === marks[0] ? undefined : 'differs'}>{text}</span>
                  {marks[index] && <b>{marks[index]}</b>}
                </Fragment>
              ))}
            </span>
            <span
              className="reading-score"
              title={t('inspector.score', { score: intl.formatNumber(score, { maximumFractionDigits: 2 }) })}
            >
              {percent(probability)}
            </span>
          </CommandButton>
        ))}
      </div>
    </section>
  );
});

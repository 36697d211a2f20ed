import { type ReactNode, useState } from 'react';
import { show } from '../../desk/commands/navigation.ts';
import { ruleOnStructure } from '../../desk/commands/structure.ts';
import { type Heading, headingsOf } from '../../desk/shown/outline.ts';
import { HEADING_LEVELS } from '../../text/passage.ts';
import { ScopeProgress } from '../review/scope-controls.tsx';
import { attempt } from '../session/attempt.ts';
import { changeJuan, openJuan, useScope } from '../session/juan.ts';
import { Button } from '../ui/button.tsx';
import type { Juan } from '../session/shelf.ts';
import { Select } from '../ui/fields.tsx';
import { useMessages } from '../ui/translate.ts';
import './book.css';

const PAGE_LENGTH = 300;
const CHOICES = [...HEADING_LEVELS, 'none'] as const;

/** The juan's other headings are ruled to be what they are shown as, so that a level is not read against the source's. */
function rule(juan: Juan, heading: Heading, choice: string): void {
  const others = headingsOf(juan.desk).filter((each) => each.isRaised && each.from !== heading.from);
  const rulings = [...others, { ...heading, level: Number(choice) }].map((each) => {
    const level = HEADING_LEVELS.find((one) => one === each.level);
    return ruleOnStructure(juan.desk, each, level ? { kind: 'heading', level } : { kind: 'prose' });
  });
  const [drop, make] = [
    rulings.flatMap((each) => each.drop ?? []),
    rulings.flatMap((each) => each.make ?? []),
  ];
  void changeJuan([[juan, { drop, make }]]);
}

/** A section needs a chapter to stand in. */
const mayBeSection = ({ desk }: Juan, heading: Heading): boolean =>
  (headingsOf(desk).findLast(({ from, level }) => level && from < heading.from)?.level ?? 1) > 1;

/** The headings of the book, or of a lone document, to go by and to correct. */
export function Outline({ onLeave }: { onLeave: () => void }): ReactNode {
  const t = useMessages();
  const scope = useScope(true);
  const [listed, setListed] = useState(PAGE_LENGTH);
  const rows = scope.juan.flatMap((juan) => headingsOf(juan.desk).map((heading) => ({ juan, heading })));
  const visit = (juan: Juan, { from, to }: Heading): Promise<void> =>
    openJuan(juan.id, (desk) => show(desk, { from, to })).then(onLeave);
  return (
    <>
      <p className="muted">{t(rows.length > 0 || scope.progress ? 'outline.about' : 'outline.none')}</p>
      <ScopeProgress scope={scope} />
      <ul className="book-rows">
        {rows.slice(0, listed).map(({ juan, heading }) => (
          <li key={`${juan.id} ${heading.from}`}>
            <Button
              variant="quiet"
              data-level={heading.level ?? 'none'}
              onPress={() => void attempt(() => visit(juan, heading))}
            >
              <bdi lang="lzh">{heading.text}</bdi>
            </Button>
            <Select
              label={t('outline.levelOf', { name: heading.text })}
              hideLabel
              value={String(heading.level ?? 'none')}
              onChange={(choice) => rule(juan, heading, choice)}
              options={CHOICES.map((choice) => ({
                value: String(choice),
                label: t(`outline.level.${choice}`),
                disabled: choice === 3 && !mayBeSection(juan, heading),
              }))}
            />
          </li>
        ))}
      </ul>
      {rows.length > listed && (
        <Button variant="quiet" onPress={() => setListed(4 * listed)}>
          {t('inspector.more', { count: rows.length - listed })}
        </Button>
      )}
    </>
  );
}

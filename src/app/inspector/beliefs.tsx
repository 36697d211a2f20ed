// What the papers' models see: a character's six tags, and the parts of speech beside an Urdu mark.
import type { ReactNode } from 'react';
import {
  type ChineseInspection,
  CLAUSE_TAGS,
  type TaggedWord,
  type UrduInspection,
} from '../../text/inspection.ts';
import { Explained } from '../ui/explained.tsx';
import { useMessages } from '../ui/translate.ts';
import { Meter } from './meter.tsx';

/** A font may lack a rare character, and its code point then says what it is. */
const codePointsOf = (text: string): string =>
  Array.from(
    text,
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  ).join(' ');

export function CharacterTags({
  inspection,
  source,
}: {
  inspection: ChineseInspection;
  source: string;
}): ReactNode {
  const t = useMessages();
  const character = source.slice(inspection.character.from, inspection.character.to);
  return (
    <section className="tags">
      <h3>
        {t('inspector.tags')} <bdi lang="lzh">{character}</bdi>{' '}
        {/^\P{ASCII}/u.test(character) && <bdi className="muted">{codePointsOf(character)}</bdi>}
      </h3>
      <div className="tag-bars">
        {CLAUSE_TAGS.map((tag, index) => (
          <Meter
            key={tag}
            label={tag}
            hint={t(`inspector.tag.${tag}`)}
            value={inspection.tagProbabilities[index]}
          />
        ))}
      </div>
      <Explained terms={CLAUSE_TAGS.join(' ')}>{t('inspector.tags.explained')}</Explained>
    </section>
  );
}

function Neighbour({ word, side }: { word?: TaggedWord; side: 'before' | 'after' }): ReactNode {
  const t = useMessages();
  return (
    <div>
      <dt className="muted">{t(`inspector.${side}`)}</dt>
      <dd lang="ur">{word?.word ?? '—'}</dd>
      <dd>{word && <bdi className="word-tag">{word.tag}</bdi>}</dd>
      <dd className="muted">{word && t('inspector.partOfSpeech', { tag: word.tag })}</dd>
    </div>
  );
}

export function NeighbourTags({
  inspection,
  source,
}: {
  inspection: UrduInspection;
  source: string;
}): ReactNode {
  const t = useMessages();
  const { before, after, candidate, verdict } = inspection;
  return (
    <section>
      <h3>{t('inspector.neighbours')}</h3>
      <dl className="neighbours" dir="rtl">
        <Neighbour word={before} side="before" />
        <div>
          <dt className="muted">{t('inspector.mark')}</dt>
          <dd lang="ur">{source.slice(candidate.from, candidate.to)}</dd>
          <dd>
            <bdi className="word-tag">{verdict}</bdi>
          </dd>
          <dd className="muted">{t('inspector.partOfSpeech', { tag: verdict })}</dd>
        </div>
        <Neighbour word={after} side="after" />
      </dl>
      <Explained terms={[...new Set([before?.tag, verdict, after?.tag])].filter(Boolean).join(' / ')}>
        {t('inspector.neighbours.explained')}
      </Explained>
    </section>
  );
}

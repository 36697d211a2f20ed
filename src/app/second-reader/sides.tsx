import type { ReactNode } from 'react';
import type { Side } from '../../desk/second-reader/preview.ts';
import type { Decision } from '../../text/decision.ts';
import type { Language } from '../../text/language.ts';
import { type Translate, useMessages } from '../ui/translate.ts';

function saidOf(t: Translate, decision: Decision): string {
  switch (decision.type) {
    case 'gap':
      return decision.mark === null ? t('reader.noBreak') : t('reader.break', { mark: decision.mark });
    case 'pair': {
      const { kind, nameKind, present } = decision;
      const what = nameKind ? t(`inspector.names.${nameKind}`) : t(`inspector.span.${kind}`);
      return present ? what : t('reader.removed', { what });
    }
    case 'structure':
      return `${t(`inspector.structure.${decision.kind}`)} ${decision.level ?? ''}`.trim();
    case 'paragraph':
      return t(decision.present ? 'reader.paragraph' : 'reader.noParagraph');
    case 'dismissal':
      return t('reader.dismissed');
    case 'confirmation':
    case 'reading':
      return t('reader.reading');
    case 'emendation':
      return t('reader.emendation', { was: decision.was || '–' });
    case 'variant':
      return t('reader.variant', {
        siglum: decision.siglum,
        reads: decision.reads || '–',
        verdict: decision.verdict,
      });
    case 'note':
      return t('reader.note', { text: decision.text });
  }
}

interface SideProps {
  who: string;
  side: Side;
  language: Language;
  as: 'del' | 'ins';
}

/** How one side has the place in question. */
export function SideRow({ who, side: { runs, decisions }, language, as: Changed }: SideProps): ReactNode {
  const t = useMessages();
  return (
    <>
      <dt>
        <bdi>{who}</bdi>
      </dt>
      <dd>
        <bdi className="changed-text" lang={language}>
          {runs.map((run, index) => (index % 2 ? <Changed key={index}>{run}</Changed> : run))}
        </bdi>
        {decisions.map(({ decision, words }, index) => (
          <div key={index} className="changed-decision">
            {words && <bdi lang={language}>{words}</bdi>}{' '}
            <bdi className="changed-label">{saidOf(t, decision)}</bdi>
          </div>
        ))}
      </dd>
    </>
  );
}

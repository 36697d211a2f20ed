import type { ReactNode } from 'react';
import { tune } from '../../desk/commands/settings.ts';
import type { Desk } from '../../desk/state.ts';
import { useDesk } from '../session/store.ts';
import { useMessages } from '../ui/translate.ts';
import { Action } from '../review/action.tsx';

const SAMPLED_BLOCKS = 5;

/** Whether most of the text's breaks are its own marks, and if so whether they are all 。. */
function writtenStyle({ blocks, content }: Desk): 'modern' | 'old' | undefined {
  const { proofread, modernise } = content.settings.lzh ?? {};
  if (proofread || modernise) return undefined;
  const breaks = blocks.slice(0, SAMPLED_BLOCKS).flatMap(({ segmentation }) => segmentation?.breaks ?? []);
  const written = breaks.filter(({ origin }) => origin === 'source');
  if (written.length < 3 || written.length < 0.6 * breaks.length) return undefined;
  return written.filter(({ mark }) => mark === '。').length >= 0.95 * written.length ? 'old' : 'modern';
}

/** A text that comes punctuated gains few marks, so this offers what else can be done with it. */
export function OwnMarks(): ReactNode {
  const t = useMessages();
  const style = useDesk(writtenStyle);
  if (!style) return null;
  return (
    <section>
      <p>{t(`inspector.written.${style}`)}</p>
      <div className="choice">
        <Action run={(desk) => tune(desk, 'lzh', { proofread: true })}>
          {t('inspector.startProofreading')}
        </Action>
        {style === 'old' && (
          <Action run={(desk) => tune(desk, 'lzh', { modernise: true })}>
            {t('inspector.startModernising')}
          </Action>
        )}
      </div>
    </section>
  );
}

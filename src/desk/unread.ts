import { outlineAt, planWithTables } from '../engine/planning/plan.ts';
import { type Content, jobOf, type Shared } from './content/content.ts';
import { type Desk, isBlank } from './state.ts';
import { openDesk, receive } from './transaction.ts';

/** A desk with its text's layout and none of the model's results: enough to search it, replace in it and list its headings. */
export async function unreadDesk(content: Content, shared?: Shared): Promise<Desk> {
  const desk = openDesk(content);
  const { source } = content;
  if (isBlank(desk)) return desk;
  const plan = await planWithTables(jobOf(content, shared));
  const blocks = plan.blocks.map((block) => ({
    from: block.from,
    to: block.to,
    key: '',
    textKey: '',
    outline: outlineAt(plan, block),
    pending: true,
    stage: 0,
  }));
  const {
    language,
    layout: { reading },
  } = plan;
  return receive(desk, { source, language, reading, blocks, progress: 0, lastStage: 0, refined: 0 });
}

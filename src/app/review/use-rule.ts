import { useShallow } from 'zustand/react/shallow';
import type { DoubtRule } from '../../desk/shown/doubts.ts';
import { doubtRuleOf } from '../../desk/rules/index.ts';
import { useDesk } from '../session/store.ts';

export const useDoubtRule = (): DoubtRule => useDesk(useShallow(doubtRuleOf));

import { useShallow } from 'zustand/react/shallow';
import { usePreferences } from '../desk/preferences.ts';
import { languageOf, useDesk } from '../desk/store.ts';
import { doubtRule, type DoubtRule } from './doubts.ts';

export function useDoubtRule(): DoubtRule {
  const below = usePreferences((preferences) => preferences.doubtBelow);
  return useDesk(useShallow((desk) => doubtRule(desk.content, languageOf(desk), below)));
}

import { focusPage } from '../session/page.ts';
import { useSecondReader } from './store.ts';

export function closeVisit(): void {
  useSecondReader.setState({ visit: undefined });
  focusPage();
}

import { create } from 'zustand';
import type { Panel } from '../../desk/transaction.ts';

/** `asked` goes up each time, so that a panel already open takes the focus again. */
export const usePanel = create<{ panel?: Panel; asked: number }>(() => ({ asked: 0 }));

export function showPanel(panel: Panel | undefined): void {
  usePanel.setState(({ asked }) => ({ panel, asked: asked + 1 }));
}

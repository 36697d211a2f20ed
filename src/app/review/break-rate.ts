import { languageOf, tune, useDesk } from '../desk/store.ts';
import { useEngineStatus } from '../recovery/engine.ts';

/** The fewer/more control moves β by this much a notch, and this many notches each way from its tuned value. */
const NOTCH = 0.3;
export const NOTCHES = 10;

const tunedBeta = (): number => useEngineStatus.getState().defaults.lzh?.beta ?? 0;

export const notchOf = (beta = tunedBeta()): number => Math.round((beta - tunedBeta()) / NOTCH);

/** At the middle notch β is left unset, so that it follows the model. */
export function setNotch(notch: number): void {
  tune('lzh', { beta: notch === 0 ? undefined : Number((tunedBeta() + notch * NOTCH).toFixed(3)) });
}

export function nudgeBreaks(direction: 1 | -1): void {
  const desk = useDesk.getState();
  const notch = notchOf(desk.content.settings.lzh?.beta) + direction;
  if (languageOf(desk) === 'lzh' && Math.abs(notch) <= NOTCHES) setNotch(notch);
}

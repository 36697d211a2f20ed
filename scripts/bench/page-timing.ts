// Stopwatches that run inside the page, so that the driver's own delays are not counted.
import type { Page } from '@playwright/test';

export const EDITOR = '.cm-content';
export const MARK = '.cm-content :is(.mark, .candidate)';
/** All the text has marks, though some may be the draft's. */
export const MARKED = 'main[data-status="done"]';
export const DONE = 'main[data-status="done"]:not([data-provisional])';

/** The page's clock once it has painted an element that matches. */
export function whenShown(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }, selector);
}

export interface PasteTimes {
  readonly firstMarksMs: number;
  readonly allMarksMs: number;
  /** Until the closer reading has ended too, if that is waited for. */
  readonly doneMs?: number;
  /** Zero if no task reached 50 ms, the least that the browser reports. */
  readonly longestTaskMs: number;
}

/** Pastes into the empty editor, and waits until all of it is punctuated, and then for `end`. */
export function timePaste(page: Page, text: string, end = DONE): Promise<PasteTimes> {
  return page.locator(EDITOR).evaluate(
    async (editor, { text, selectors }) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.focus();
      await new Promise((resolve) => setTimeout(resolve, 100));
      const tasks = [0];
      const observer = new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map(({ duration }) => duration)),
      );
      observer.observe({ type: 'longtask' });
      await new Promise((resolve) => setTimeout(resolve));

      const start = performance.now();
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      const times = [];
      for (const selector of selectors) {
        while (!document.querySelector(selector)) {
          if (document.querySelector('main[data-status="failed"]'))
            throw new Error('The app reported a failure.');
          await new Promise(
            selector === selectors[0] ? requestAnimationFrame : (resolve) => setTimeout(resolve, 10),
          );
        }
        await new Promise((resolve) => setTimeout(resolve));
        times.push(performance.now() - start);
      }
      // Saving comes after the last marks, and counts too.
      await new Promise((resolve) => setTimeout(resolve, text.length > 10_000 ? 2000 : 0));
      observer.disconnect();
      return {
        firstMarksMs: times[0],
        allMarksMs: times[1],
        ...(times.length > 2 && { doneMs: times[2] }),
        longestTaskMs: Math.max(...tasks),
      };
    },
    { text, selectors: [...new Set([MARK, MARKED, end])] },
  );
}

/** Types at the caret, in bursts with pauses in which the marks catch up. Gives each key's time until it is painted. */
export async function timeTyping(page: Page, characters: string): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener(
      'beforeinput',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))),
      { capture: true },
    );
    return times;
  });
  for (const [index, character] of [...characters].entries()) {
    await page.keyboard.insertText(character);
    await page.waitForTimeout(index % 5 === 4 ? 600 : 120);
  }
  const shown = await page.locator(EDITOR).innerText();
  if (!shown.replace(/\P{L}/gu, '').includes(characters)) throw new Error('The keys did not type.');
  return times.jsonValue();
}

/** Scrolls by `pixels` in each of a number of frames, and gives the time that each took. */
export function timeScrolling(page: Page, frames: number, pixels: number): Promise<number[]> {
  return page.locator('.cm-scroller').evaluate(
    async (scroller, { frames, pixels }) => {
      const times = [];
      const top = scroller.scrollTop;
      let last = await new Promise(requestAnimationFrame);
      while (times.length < frames) {
        scroller.scrollTop += pixels;
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      if (scroller.scrollTop === top) throw new Error('The editor did not scroll.');
      return times;
    },
    { frames, pixels },
  );
}

/** Presses `start`, and then Enter again and again. Gives each Enter's time until it is painted, and until the model has answered. */
export async function timeDecisions(
  page: Page,
  start: string,
  count: number,
): Promise<Record<'painted' | 'answered', number[]>> {
  await page.keyboard.press(start);
  await page.waitForTimeout(600);
  const times = await page.locator('main').evaluateHandle((main) => {
    const times = { painted: [] as number[], answered: [] as number[] };
    let pressed = 0;
    new MutationObserver(() => {
      const list = main.dataset.status === 'done' ? times.answered : times.painted;
      requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - pressed)));
    }).observe(main, { attributeFilter: ['data-status'] });
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true });
    return times;
  });
  for (let done = 0; done < count; done++) {
    await page.keyboard.press('Enter');
    await page.waitForTimeout(600);
    await whenShown(page, MARKED);
  }
  return times.jsonValue();
}

/** The longest task on the page's thread while the work lasts. Zero if none reached 50 ms. */
export async function longestTaskIn(page: Page, work: () => Promise<unknown>): Promise<number> {
  const tasks = await page.evaluateHandle(() => {
    const tasks = [0];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return tasks;
  });
  await work();
  await page.waitForTimeout(300);
  return Math.max(...(await tasks.jsonValue()));
}

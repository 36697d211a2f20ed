import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { segment } from '../../src/api/index.ts';
import { startHost } from '../support/host.ts';
import { bare, CHAPTER } from '../support/texts.ts';
import { BROWSERS, type Tab } from './browsers.ts';

/** Long enough for the pool of workers. No two paragraphs are alike, so none is answered from memory. */
const LONG = Array.from({ length: 80 }, (_, index) =>
  bare(CHAPTER).replace(/$/gm, String.fromCodePoint(0x5c71 + index)),
).join('\n');

const textOf = (tab: Tab, selector: string) =>
  tab.evaluate((query) => document.querySelector(query)?.textContent ?? null, selector);

const expectShown = (tab: Tab, selector: string) =>
  expect.poll(() => textOf(tab, selector), { message: selector }).not.toBeNull();

async function expectDone(tab: Tab) {
  await expectShown(tab, 'main:is([data-status=done]:not([data-provisional]), [data-status=failed])');
  expect(await textOf(tab, '[role=alert]')).toBeNull();
}

async function paste(tab: Tab, text: string) {
  await expectShown(tab, '.cm-content');
  await tab.evaluate((pasted) => {
    const box = document.querySelector('.cm-content');
    // Firefox ignores the data given to a ClipboardEvent's constructor.
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    box.focus();
    box.dispatchEvent(
      Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }),
    );
  }, text);
}

async function press(tab: Tab, name: string) {
  const tag = (label) => {
    document.querySelector('[data-pressed-by-test]')?.removeAttribute('data-pressed-by-test');
    const found = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === label);
    return found?.toggleAttribute('data-pressed-by-test');
  };
  await expect.poll(() => tab.evaluate(tag, name), { message: name }).toBe(true);
  await tab.click('[data-pressed-by-test]');
}

/** The file as it is handed to the browser, since WebKit's driver cannot see downloads. */
async function download(tab: Tab, output: string) {
  await tab.evaluate(() => {
    globalThis.downloaded = null;
    HTMLAnchorElement.prototype.click = () => undefined;
    URL.createObjectURL = (blob) => (void blob.text().then((text) => (globalThis.downloaded = text)), '');
  });
  await press(tab, 'Download');
  await expectShown(tab, '.other-outputs');
  await tab.evaluate(() => document.querySelector('.other-outputs').setAttribute('open', ''));
  await press(tab, output);
  await expect.poll(() => tab.evaluate(() => globalThis.downloaded !== null)).toBe(true);
  return tab.evaluate(() => globalThis.downloaded);
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`${name}: paste a long text, decide, reload, download, and go on offline`, async () => {
    const [host, tab] = [await startHost(), await open()];
    try {
      await tab.goto(host.url);
      await paste(tab, LONG);
      await expectDone(tab);
      await tab.evaluate(() => (document.querySelector('.cm-scroller').scrollTop = 0));
      await expect.poll(() => textOf(tab, '.cm-line')).toMatch(/^江南/);
      await tab.click('.cm-content .mark:not(.no-break, .paired)');
      await tab.type('!');
      await expectShown(tab, '.mark.confirmed');
      await tab.reload();
      await expectDone(tab);
      expect(await textOf(tab, '.mark.confirmed')).toBe('！');
      const text = await download(tab, 'Text with marks');
      expect(bare(text)).toBe(LONG);
      expect(text.slice(0, 20)).toContain('！');
      expect(text.length).toBeGreaterThan(1.1 * LONG.length);
      expect(await download(tab, 'Word')).toMatch(/^PK/);

      await expect.poll(() => textOf(tab, '[data-offline]')).toBe('Ready offline');
      host.stop();
      await tab.reload();
      await expectDone(tab);
      await press(tab, 'New document');
      await paste(tab, LONG.slice(0, 1500));
      await expectShown(tab, '.cm-content .mark');
      // These are the large network's marks, and the very ones that Node gives.
      expect(await download(tab, 'Text with marks')).toBe((await segment(LONG.slice(0, 1500))).text);

      if (tab.pdf) {
        await tab.evaluate(() => {
          const view = document.querySelector('.toolbar select');
          view.value = 'columns';
          view.dispatchEvent(new Event('change', { bubbles: true }));
        });
        await expectShown(tab, '.columns');
        const about = execFileSync('pdfinfo', ['-'], { input: await tab.pdf(), encoding: 'utf8' });
        expect(Number(/^Pages:\s+(\d+)/m.exec(about)[1])).toBeGreaterThan(1);
      }
    } catch (error) {
      // A browser that has crashed gives no picture, and that must not hide the fault.
      const picture = await tab.screenshot().catch(() => undefined);
      if (picture) await test.info().attach('page', { body: Buffer.from(picture), contentType: 'image/png' });
      throw error;
    } finally {
      host.stop();
      await tab.close();
    }
  });
}

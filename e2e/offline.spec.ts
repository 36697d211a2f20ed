import { startHost, test } from './support/host.ts';
import { expect, paste, textBox } from './support/test.ts';
import { bare, CHAPTER } from './support/texts.ts';
import {
  append,
  begin,
  button,
  CHINESE,
  decide,
  decided,
  downloaded,
  expectDone,
  marks,
  URDU,
} from './support/work.ts';

test.use({ serviceWorkers: 'allow', savesData: false });

const expectReady = (page) => expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });

const cachedAddresses = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });

async function openFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('from a bare host’s sub-path, everything works offline, and no request leaves or carries the text', async ({
  page,
  context,
  host,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) =>
      reportError(new Error(`Blocked: ${blockedURI}`)),
    ),
  );
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/lzh/weights.*', (route) => held.then(() => route.continue()));
  await page.goto(host.url);
  await paste(page, CHINESE);
  await expect(page.getByRole('progressbar', { name: 'Loading the Chinese model' })).toBeVisible();
  expect(host.requested.filter((path) => /models\/ur|service-worker/.test(path))).toEqual([]);
  release();
  await expectReady(page);
  await context.unrouteAll();
  host.stop();

  // This page was loaded before the service worker existed.
  await button(page, 'New document').click();
  await paste(page, URDU);
  await expect(textBox(page).locator('.sentence-marker')).toHaveCount(2);
  expect(
    await page.evaluate(async () => (await document.fonts.load('1em "Noto Nastaliq Urdu"', 'ب')).length),
  ).toBe(1);

  await page.reload();
  await expectReady(page);
  await openFile(page, '論語.txt', CHINESE);
  await expect(marks(page)).not.toHaveCount(0);
  await decide(page);
  await button(page, 'Download').click();
  const exported = await downloaded(button(page, 'Text with marks'));
  expect([exported.replace(/\p{P}/gu, ''), exported.includes('！')]).toEqual([CHINESE, true]);

  const sent = requests.filter((request) => !request.url().startsWith('blob:'));
  const plain = (request) => request.url().replace(/\?revision=[0-9a-f]{64}$/, '');
  const site = ['', ...host.files.keys()].map((path) => host.url + path);
  expect(sent.map(plain).filter((address) => !site.includes(address))).toEqual([]);
  expect(sent.filter((request) => request.method() !== 'GET' || request.postData())).toEqual([]);
});

test('a first visit needs under 8 MB for its first marks, and fetches no large file twice', async ({
  page,
  host,
}) => {
  let early;
  await page.exposeFunction('onMarks', () => (early ??= [...host.requested]));
  await page.goto(host.url);
  await page.evaluate(() => {
    const look = () =>
      document.querySelector('.cm-content .mark') ? globalThis.onMarks() : setTimeout(look);
    look();
  });
  await paste(page, bare(CHAPTER));
  await expectReady(page);
  const sizeOf = (path) => host.files.get(path)?.length ?? 0;
  const total = (paths) => paths.reduce((sum, path) => sum + sizeOf(path), 0);
  expect(total(early)).toBeLessThan(8e6);
  const again = host.requested.filter((path, index) => host.requested.indexOf(path) < index);
  expect(again.filter((path) => sizeOf(path) > 20_000)).toEqual([]);
});

test('the policy stops the page and its worker from reaching another origin', async ({ page, host }) => {
  const other = await startHost();
  const reach = (target) =>
    target.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'blocked',
        ),
      other.url,
    );
  await begin(page, URDU, host.url);
  expect(await reach(page)).toBe('blocked');
  await expectReady(page);
  await page.reload();
  await expectDone(page);
  expect(await reach(page.workers()[0])).toBe('blocked');
  expect(other.requested).toEqual([]);
  other.stop();
});

test('“Ready offline” waits for every file to be sound, and goes when one is evicted', async ({
  page,
  host,
}) => {
  const weights = [...host.files.keys()].find((path) => path.includes('lzh/weights'));
  const sound = host.files.get(weights);
  host.files.set(weights, sound.subarray(0, 1000));
  await begin(page, URDU, host.url);
  await expect(page.getByText('Needs a connection')).toBeVisible({ timeout: 60_000 });
  host.files.set(weights, sound);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectReady(page);

  host.stop();
  await page.evaluate(async (url) => {
    await (await caches.open((await caches.keys())[0])).delete(url, { ignoreSearch: true });
  }, host.url + weights);
  // Otherwise the file may be restored from there.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect(page.getByText('Needs a connection')).toBeVisible();
});

test('an update asks, saves, spares other tabs and does not fetch the weights again', async ({
  page,
  context,
  host,
}) => {
  await begin(page, CHINESE, host.url);
  await expectReady(page);
  const older = await context.newPage();
  await older.goto(host.url);
  await button(older, 'New document').click();

  host.deployUpdate();
  host.requested.length = 0;
  const isNext = (tab) => tab.evaluate(() => document.scripts[0].src.includes('-next'));
  await page.reload();
  await expect(page.getByText('A new version of Caesura is ready')).toBeVisible({ timeout: 60_000 });
  expect(await isNext(page)).toBe(false);
  await decide(page);
  await page.keyboard.press('Escape');
  await append(page, '山');
  await Promise.all([page.waitForEvent('load'), button(page, 'Save and update').click()]);
  expect(await isNext(page)).toBe(true);
  await expect(decided(page)).toHaveText('！');
  await expect(textBox(page)).toContainText('山');
  await expectReady(page);
  expect(host.requested.filter((path) => /\.(bin|woff2)$/.test(path))).toEqual([]);

  // The host no longer has the scripts that the older tab now loads for the first time.
  await paste(older, URDU);
  await expect(textBox(older).locator('.sentence-marker')).toHaveCount(2);
  await button(older, 'Documents').click();
  await expect(older.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  expect(await isNext(older)).toBe(false);

  await older.close();
  await page.reload();
  const oldScripts = async () =>
    (await cachedAddresses(page)).filter((url) => /assets\/.*(?<!-next)\.js\?/.test(url));
  await expect.poll(oldScripts).toEqual([]);
});

test('the app can be installed, and opens files that the system hands it', async ({ page, context }) => {
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, 'launchQueue', {
      value: { setConsumer: (consumer) => (globalThis.launch = consumer) },
    });
  });
  await page.goto('./');
  await expect(textBox(page)).toBeVisible();
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, file_handlers: handlers, display } = JSON.parse(data);
  expect([display, handlers[0].accept['text/plain']]).toEqual(['standalone', ['.txt']]);
  for (const { src } of icons)
    expect((await page.request.get(src)).headers()['content-type']).toMatch(/^image/);

  await page.evaluate(() => {
    const prompt = () => (globalThis.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  expect(await page.evaluate(() => globalThis.prompted)).toBe(true);

  await page.evaluate(
    (text) => globalThis.launch({ files: [{ getFile: async () => new File([text], '論語.txt') }] }),
    CHINESE,
  );
  await expect(marks(page)).not.toHaveCount(0);
});

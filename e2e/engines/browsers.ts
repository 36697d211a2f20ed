// Real Firefox and WebKit, as Debian builds them, behind the few calls that the tests need.
import { execFileSync, spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export interface Tab {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Value>(script: (...values: never[]) => Value, ...values: unknown[]): Promise<Awaited<Value>>;
  click(selector: string): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  /** WebKit's driver cannot print. */
  pdf?(): Promise<Uint8Array>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function openFirefox(): Promise<Tab> {
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const defaultViewport = { width: 1200, height: 800 };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (keys) => page.keyboard.type(keys),
    pdf: () => page.pdf({ format: 'A4', waitForFonts: false, timeout: 0 }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function openWebKit(): Promise<Tab> {
  const port = await findFreePort('127.0.0.1');
  const address = `http://127.0.0.1:${port}`;
  const server = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, LANG: 'en_US.UTF-8' },
    // A group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);
  try {
    await waitForServer(address, 60_000);
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect({ width: 1200, height: 800 });
    return {
      goto: (page) => driver.get(page),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, ...values) => driver.executeScript(script, ...values),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      type: (keys) => driver.actions().sendKeys(keys).perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };

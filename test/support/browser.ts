import { chromium } from 'playwright-core';
import { onPath } from '../../src/programs/toolchain.js';

/** The machine's own Chromium, with its background traffic turned off. */
export function launchChromium() {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return chromium.launch({ executablePath: onPath('chromium')[0], args });
}

import { requireBrowser } from '../tools/browser.mjs';

// Once, before the test files start in parallel, so that they do not all try to install a browser.
export default function setup() {
  requireBrowser();
}

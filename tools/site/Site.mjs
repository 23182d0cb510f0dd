// The site while it is being made. Each part adds its pages, and nothing is written until all have succeeded.
//
// Pages write their links from the site's folder (`/api/index.html`), so the same markup can stand on any page. They are
// made relative on the way out, which lets the site work under any sub-path.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { markdownRenderer } from './markdown.mjs';
import { Sources } from './Sources.mjs';
import { shell } from './shell.mjs';
import { localAddress } from './words.mjs';

export class Site {
  /** By path from the site's folder. @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** What search can find, by address: a title, the address, and its text. @type {Map<string, string[]>} */
  index = new Map();
  /** Markdown as markup. Markup in the text passes through. */
  markdown = markdownRenderer();

  /** @param {string} root the project's folder */
  constructor(root) {
    this.root = root;
    this.sources = new Sources(root);
  }

  /**
   * A declaration or member of a real source file, as markup. It throws if the file or the name has gone.
   * @param {string} path such as 'engine/2d/SpriteBatcher.ts'
   * @param {string} [name] such as 'drawSprite' or 'SpriteBatcher.drawSprite'; without it, the whole file
   */
  excerpt(path, name) {
    return this.sources.excerpt(path, name);
  }

  /**
   * Adds a file as it is.
   * @param {string} path from the site's folder
   * @param {string | Uint8Array} contents
   */
  addFile(path, contents) {
    if (this.files.has(path)) throw new Error(`Two parts of the site both write ${path}.`);
    this.files.set(path, contents);
  }

  /** Adds a page inside the shell. A Vietnamese one goes under vi/. @param {import('./shell.mjs').Page} page */
  addPage(page) {
    const address = localAddress(page.language ?? 'en', page.path);
    const top = '../'.repeat(address.split('/').length - 2);
    this.addFile(address.slice(1), shell(page).replace(/( (?:href|src)=")\/(?!\/)/g, `$1${top}`));
    this.addToSearch(page.title, address, page.description ?? '');
  }

  /**
   * Lets search find a place within a page, or more of a page than its description.
   * @param {string} title
   * @param {string} address
   * @param {string} text plain, or the Markdown of a comment
   */
  addToSearch(title, address, text) {
    this.index.set(address, [title, address, text.replaceAll('`', '').replace(/\s+/g, ' ').trim()]);
  }

  /** Writes the files that have changed, and removes those that are left from earlier builds. @param {string} folder */
  write(folder) {
    // The demos' folder is written by tools/demos.mjs.
    const owned = new Set(
      [...this.files.keys()].filter((path) => path.includes('/')).map((path) => path.split('/')[0]),
    );
    owned.delete('demos');
    for (const top of [...owned].filter((name) => existsSync(`${folder}/${name}`))) {
      for (const entry of readdirSync(`${folder}/${top}`, { recursive: true, withFileTypes: true })) {
        const path = `${entry.parentPath}/${entry.name}`;
        if (entry.isFile() && !this.files.has(path.slice(folder.length + 1).replaceAll('\\', '/'))) rmSync(path);
      }
    }
    for (const [name, contents] of this.files) {
      const path = `${folder}/${name}`;
      if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
}

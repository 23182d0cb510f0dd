// Files that name other files: a map names its tilesets, and a tileset, an atlas or a font names its images.
//
// The tool that wrote such a name meant a file on a disk, but the engine's paths are URLs. So on the way from one to
// the other, backslashes become slashes and the few characters that mean something in a URL are escaped:
//
//     levels/one.tmx   names   ..\art\wall #2.png   →   art/wall %232.png

/** Gives a file's bytes. Parsers are handed one, so they need not know where files are. Its errors name the path. */
export type Read = (path: string) => Promise<Uint8Array>;

/** The path of the file that the file at the path `from` calls `reference`. */
export function resolveReference(from: string, reference: string): string {
  if (/^(https?|data):/i.test(reference)) return reference;
  const [, site, rest] = /^((?:[a-z][\w+.-]*:)?\/\/[^/]*|)([^?#]*)/i.exec(from) as RegExpExecArray;
  const name = reference.replaceAll('\\', '/').replace(/[%#?:]|^ | $/g, encodeURIComponent);
  const path = name.startsWith('/') ? name : rest.replace(/[^/]*$/, '') + name;
  // Folding `..` away gives each file one spelling, which is what lets a cycle of references be seen.
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return site + (site || path.startsWith('/') ? '/' : '') + steps.join('/');
}

/** Runs `load`, which loads something that the file `from` names. If that fails, the error names both files. */
export async function namedBy<T>(from: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nIt is named by ${from}.`, { cause });
  }
}

/** The error for a broken file. `place` is such as "line 3" or "layers[2]", or empty if the whole file is meant. */
export function brokenFile(path: string, place: string, cause: string): Error {
  return new Error(`Cannot load ${path}: ${place && `${place}: `}${cause}`);
}

/** For the error when `wanted` is not found: some of the `names` that there are, starting with those that contain it. */
export function suggestNames(wanted: unknown, names: Iterable<string>): string {
  const all = [...new Set(names)].filter(Boolean);
  const like = all.filter((name) => name.toLowerCase().includes(String(wanted).toLowerCase()));
  const shown = [...new Set([...like, ...all])].slice(0, 12).map((name) => `"${name}"`);
  return `${shown.join(', ') || 'none with a name'}${all.length > 12 ? ` and ${all.length - 12} more` : ''}`;
}

/** The place "line N" of the character at `offset` in `text`. */
export function lineAt(text: string, offset: number): string {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return `line ${line}`;
}

/** Tries `paths` in order. If none loads, the error is what `explain` makes of their messages. */
export async function firstThatLoads<T>(
  paths: readonly string[],
  load: (path: string) => Promise<T>,
  explain: (causes: string[]) => string,
): Promise<T> {
  const causes: string[] = [];
  for (const path of paths) {
    try {
      return await load(path);
    } catch (error) {
      causes.push((error as Error).message);
    }
  }
  throw new Error(explain(causes));
}

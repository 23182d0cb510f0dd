// A part of a file that knows where it is. A parser asks it for values by name and kind, and gets either a value of
// that kind or an error with the file, the place and the cause. So no parser needs checks and messages of its own.
//
// Most tools write the same names in XML as in JSON, and so one parser can often read both:
//
//     <layer width="3"/>        { "width": 3 }        node.number('width') → 3

import { brokenFile } from './references.js';

/** An XML element, a JSON object, or anything else that has named values. */
export abstract class FileNode {
  /** The file's path. */
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** Where in the file this is, in words. */
  abstract get place(): string;

  /** The value called `name` as the file has it, or undefined. */
  abstract raw(name: string): unknown;

  /** The child elements called `name`, or the objects in the list called `name`. Empty if there are none. */
  abstract children(name: string): FileNode[];

  /** The first child element called `name`, or the object called `name`. */
  abstract child(name: string): FileNode | undefined;

  /** An error that names the file, this place and `cause`, for the caller to throw. */
  error(cause: string): Error {
    return brokenFile(this.path, this.place, cause);
  }

  /** Whether there is a value called `name`. */
  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  /** A value as text. Without a `fallback`, it must be there; and so for the other kinds. */
  string(name: string, fallback?: string): string {
    const value = this.#value(name, fallback);
    if (typeof value === 'object') throw this.#wrong(name, 'text');
    return String(value);
  }

  /** A finite number, which may be written as text. */
  number(name: string, fallback?: number): number {
    const value = this.#value(name, fallback);
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (!Number.isFinite(number)) throw this.#wrong(name, 'a number');
    return number as number;
  }

  /** A whole number from `least` to `most`. */
  integer(name: string, least: number, most: number, fallback?: number): number {
    const number = this.number(name, fallback);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw this.#wrong(name, `a whole number from ${least} to ${most}`);
  }

  /** True or false, which may be written as 1 or 0. */
  boolean(name: string, fallback?: boolean): boolean {
    const word = this.string(name, fallback?.toString()).trim().toLowerCase();
    if (!/^(true|false|1|0)$/.test(word)) throw this.#wrong(name, 'true or false');
    return word === 'true' || word === '1';
  }

  /** One of `words`, in any letter case. */
  oneOf<Word extends string>(name: string, words: readonly Word[], fallback?: Word): Word {
    const written = this.string(name, fallback).trim().toLowerCase();
    const word = words.find((candidate) => candidate.toLowerCase() === written);
    if (word === undefined) throw this.#wrong(name, `one of ${words.filter(Boolean).join(', ')}`);
    return word;
  }

  #value(name: string, fallback: unknown): unknown {
    const value = this.raw(name) ?? fallback;
    if (value === undefined) throw this.error(`"${name}" is missing.`);
    return value;
  }

  #wrong(name: string, expected: string): Error {
    const value = this.raw(name);
    const found = typeof value === 'object' ? 'a list or an object' : `"${String(value).slice(0, 40)}"`;
    return this.error(`"${name}" is ${found}, but should be ${expected}.`);
  }
}

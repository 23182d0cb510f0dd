// The engine has no hooks for these tools, so a game that does not use them pays nothing. They watch from outside
// instead, by putting a function of their own in front of a method of one object.

/** Replaces a method of `object` with what `wrap` makes of it. Returns a function that puts the method back. */
export function intercept<T extends object, K extends keyof T>(
  object: T,
  name: K,
  wrap: (real: T[K]) => T[K],
): () => void {
  const real = object[name];
  const set = (value: T[K]): void =>
    void Object.defineProperty(object, name, { value, writable: true, configurable: true });
  set(wrap((real as () => void).bind(object) as T[K]));
  // Not `delete`, after which the JavaScript engine would keep the object as a slow dictionary.
  return () => set(real);
}

/** Calls `listener` with the arguments, just after each call of a method. Returns a function that ends that. */
export function listen<T extends object>(object: T, name: keyof T, listener: (...args: never[]) => void): () => void {
  return intercept(object as Record<keyof T, (...args: never[]) => unknown>, name, (real) => (...args) => {
    const result = real(...args);
    listener(...args);
    return result;
  });
}

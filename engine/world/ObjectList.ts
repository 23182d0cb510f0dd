// The objects of a game, of any mix of classes, kept in two orders. They update in the order they were added, and are
// drawn in order of priority. The two are separate arrays, so drawing, which a headless game never does, cannot
// change what the next update does.
//
// Objects are born and die in the middle of a walk: a gun adds a bullet, the bullet removes itself and its target. So a
// removal only marks its entry, and the arrays are closed up when no walk is under way. An addition goes on the end,
// past where the walks in progress will stop.

/** What an ObjectList asks of its members, all of it optional. Every GameObject qualifies. */
export interface Listed {
  /** Higher is drawn later, and so on top; 0 if absent. Equals are drawn in the order they were added. */
  readonly priority?: number;
  /** Whether it updates ahead of the members without this flag. */
  readonly updatesFirst?: boolean;
  /** Called on every member before any of them updates. */
  beginStep?(): void;
  update?(deltaTime: number): void;
  present?(deltaTime: number, alpha: number): void;
}

interface Member<T> {
  readonly object: T;
  /** Counts up from one addition to the next. */
  readonly serial: number;
  /** The object's priority, as of the last `present`. */
  priority: number;
  isRemoved: boolean;
}

/**
 * Updates and draws a set of objects, and is safe to change at any time. A removed object is not called again. One
 * added during a walk is left out of that walk.
 */
export class ObjectList<T extends Listed = Listed> {
  readonly #members = new Map<T, Member<T>>();
  readonly #updateOrder: Member<T>[] = [];
  readonly #drawOrder: Member<T>[] = [];
  readonly #sortSpace: Member<T>[] = [];
  #serial = 0;
  #walks = 0;

  /** How many objects there are. */
  get size(): number {
    return this.#members.size;
  }

  /** Whether `object` has been added, and not removed. */
  has(object: T): boolean {
    return this.#members.has(object);
  }

  /** Adds `object` and returns it. */
  add<U extends T>(object: U): U {
    if (this.has(object)) throw new Error('ObjectList.add: the object is already in the list. Add it only once.');
    const member = { object, serial: this.#serial++, priority: 0, isRemoved: false };
    this.#members.set(object, member);
    this.#updateOrder.push(member);
    this.#drawOrder.push(member);
    return object;
  }

  /** Takes `object` out, and says whether it was in. */
  remove(object: T): boolean {
    const member = this.#members.get(object);
    if (member) member.isRemoved = true;
    return this.#members.delete(object);
  }

  /** Removes every object. */
  clear(): void {
    for (const object of this.#members.keys()) this.remove(object);
  }

  /** Calls `visit` with each object, in the order they were added. */
  forEach(visit: (object: T) => void): void {
    const members = this.#updateOrder;
    const count = this.#beginWalk();
    try {
      for (let i = 0; i < count; i++) if (!members[i].isRemoved) visit(members[i].object);
    } finally {
      this.#walks--;
    }
  }

  /** Advances every object by one step of `deltaTime` seconds. */
  update(deltaTime: number): void {
    const members = this.#updateOrder;
    const count = this.#beginWalk();
    try {
      for (let i = 0; i < count; i++) if (!members[i].isRemoved) members[i].object.beginStep?.();
      for (let pass = 0; pass < 2; pass++) {
        for (let i = 0; i < count; i++) {
          const { object, isRemoved } = members[i];
          if (!isRemoved && pass === (object.updatesFirst ? 0 : 1)) object.update?.(deltaTime);
        }
      }
    } finally {
      this.#walks--;
    }
  }

  /** Draws every object, from the lowest priority to the highest. `before` is called ahead of each. */
  present(deltaTime: number, alpha: number, before?: (object: T) => void): void {
    const members = this.#drawOrder;
    const count = this.#beginWalk();
    try {
      for (let i = 0; i < count; i++) {
        const { object } = members[i];
        // Not `?? 0`: a value that may be undefined is boxed, which would make garbage of every fraction.
        if ('priority' in object) members[i].priority = object.priority || 0;
      }
      mergeSort(members, 0, count, this.#sortSpace);
      for (let i = 0; i < count; i++) {
        if (members[i].isRemoved) continue;
        before?.(members[i].object);
        members[i].object.present?.(deltaTime, alpha);
      }
    } finally {
      this.#walks--;
    }
  }

  /** Returns how many entries the walk covers. */
  #beginWalk(): number {
    if (this.#walks++ === 0 && this.#updateOrder.length > this.size) {
      dropRemoved(this.#updateOrder);
      dropRemoved(this.#drawOrder);
    }
    return this.#updateOrder.length;
  }
}

function dropRemoved<T>(members: Member<T>[]): void {
  let kept = 0;
  for (let i = 0; i < members.length; i++) if (!members[i].isRemoved) members[kept++] = members[i];
  members.length = kept;
}

/**
 * Sorts from `start` up to `end`. Array.prototype.sort would allocate on every frame. This does not, and as the last
 * frame's order is nearly right, most of its merges are skipped.
 */
function mergeSort<T>(members: Member<T>[], start: number, end: number, space: Member<T>[]): void {
  if (end - start < 2) return;
  const middle = (start + end) >> 1;
  mergeSort(members, start, middle, space);
  mergeSort(members, middle, end, space);
  // Only the end of the left half has to make room, if any of it does.
  let first = middle;
  while (first > start && isDrawnBefore(members[middle], members[first - 1])) first--;

  // Move that aside, then refill from the front with whichever half has the earlier head.
  const count = middle - first;
  for (let i = 0; i < count; i++) space[i] = members[first + i];
  for (let left = 0, right = middle, place = first; left < count; place++) {
    members[place] = right < end && isDrawnBefore(members[right], space[left]) ? members[right++] : space[left++];
  }
}

function isDrawnBefore<T>(a: Member<T>, b: Member<T>): boolean {
  return a.priority < b.priority || (a.priority === b.priority && a.serial < b.serial);
}

// What survives a reload. A browser may refuse storage, and the page works without it.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`slidetb.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it is kept. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.removeItem(`slidetb.${key}`);
    if (value !== undefined) localStorage.setItem(`slidetb.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

type Key = "token" | "language" | "reloaded" | "choice" | "timekeeping" | "locked" | "battery";

/** Keeps the display working until the next reload where the browser blocks storage. */
const inMemory = new Map<Key, string | null>();

export function load(key: Key): string | null {
  try {
    return inMemory.has(key) ? recall(key) : localStorage.getItem(`justai_display.${key}`);
  } catch {
    return null;
  }
}

function recall(key: Key): string | null {
  return inMemory.get(key) ?? null;
}

export function save(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`justai_display.${key}`);
    else localStorage.setItem(`justai_display.${key}`, value);
  } catch {
    inMemory.set(key, value);
  }
}

export function isBlocked(): boolean {
  try {
    localStorage.setItem("justai_display.probe", "1");
    localStorage.removeItem("justai_display.probe");
    return false;
  } catch {
    return true;
  }
}

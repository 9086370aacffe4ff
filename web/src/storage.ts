// Local storage may be forbidden or full. The app then works on without it.

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(`gillnet.${key}`);
  } catch {
    return null;
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(`gillnet.${key}`, value);
  } catch {
    // The address bar still holds the game.
  }
}

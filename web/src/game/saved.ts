// What is stored besides the game in progress. It is all in the form of links, which carry their version.

import { store, stored } from "../storage";
import { decode, encode } from "./link";
import type { Sheet } from "./sheet";

const MOST_EARLIER_GAMES = 10;

/** A technique to look for, and the position in which it is known to apply. */
export interface Exercise {
  readonly technique: string;
  readonly link: string;
}

export function storedEarlierGames(): Sheet[] {
  return (stored("earlier-games")?.split("\n") ?? []).flatMap((link) => {
    try {
      return [decode(link)];
    } catch {
      // One that cannot be read does not cost the others.
      return [];
    }
  });
}

export function storeEarlierGames(games: readonly Sheet[]): void {
  store("earlier-games", games.slice(-MOST_EARLIER_GAMES).map(encode).join("\n"));
}

export function storedExercise(): Exercise | undefined {
  const [link, technique] = stored("exercise")?.split("&t=") ?? [];
  return link && technique ? { link, technique } : undefined;
}

export function storeExercise({ link, technique }: Exercise): void {
  store("exercise", `${link}&t=${technique}`);
}

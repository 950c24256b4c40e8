import type { Place } from './place';

const storageKey = 'docs.places';
const mostPlaces = 50;

let places: Map<string, Place> | undefined;

function known(): Map<string, Place> {
  try {
    return (places ??= new Map(JSON.parse(sessionStorage.getItem(storageKey) ?? '[]')));
  } catch {
    return (places = new Map());
  }
}

/** Adds to what the browser keeps with the open entry of its history. */
export function noteInEntry(notes: object): void {
  history.replaceState({ ...history.state, ...notes }, '');
}

/** The name of the open entry, if the reader has been there before. */
export const nameOfEntry = (): string | undefined => history.state?.place;

export function nameEntry(): string {
  if (!nameOfEntry()) noteInEntry({ place: Math.random().toString(36).slice(2) });
  return nameOfEntry() ?? '';
}

export const placeAt = (entry = ''): Place | undefined => known().get(entry);

export function keepPlace(entry: string, place: Place): void {
  known().delete(entry);
  known().set(entry, place);
}

/** Takes a place along to another version of its page, which is about to open at this anchor. */
export const carryPlace = (hash: string, place: Place): void => keepPlace(`to ${hash}`, place);

export const carriedPlace = (hash: string): Place | undefined => placeAt(`to ${hash}`);

export const dropCarriedPlace = (hash: string): void => void known().delete(`to ${hash}`);

/** For a reload, or a return from another site. */
export function storePlaces(): void {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify([...known()].slice(-mostPlaces)));
  } catch {
    // With blocked storage, the browser's own estimate of the position stands.
  }
}

import { announce } from '../activity/activity';
import { reflectPreferences } from '../../core/preferences/beforePaint';
import {
  preferences,
  serversKey,
  storageKeys,
  storedValues,
  type StoredName,
} from '../../core/preferences/preferences';
import { portal } from '../settings/portal';

const names = Object.keys(storageKeys) as StoredName[];
const mostServers = 20;

/** <html> holds the truth for this visit; storage only carries it to the next. */
export function getPreference(name: StoredName): string {
  const values = storedValues(portal, name);
  return (
    values.find((value) => value === document.documentElement.dataset[name]) ?? values[0] ?? ''
  );
}

/** Returns a function that stops it. */
export function onPreferenceChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributes: true });
  return () => observer.disconnect();
}

export function setPreference(name: StoredName, value: string): void {
  if (show(name, value)) store(storageKeys[name], value);
}

function store(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Full or blocked storage: the choice lasts for this visit.
  }
}

/** Each sample takes the latest chosen server that it has, so contracts keep a choice each. */
export function chooseServer(id: string): void {
  const latest = id in preferences.environment ? 'environment' : id;
  const earlier = document.documentElement.dataset.servers?.match(/\S+/g) ?? [];
  const servers = [...new Set([latest, ...earlier])].slice(0, mostServers).join(' ');
  showServers(servers);
  store(serversKey, servers);
  if (latest !== id) choosePreference('environment', id);
}

function showServers(servers: string): void {
  document.documentElement.dataset.servers = servers;
  reflectPreferences();
}

/** A choice that the reader made, as opposed to one that follows from the page. */
export function choosePreference(name: string, value: string): void {
  const known = names.find((candidate) => candidate === name);
  if (!known) return;
  const changed = getPreference(known) !== value;
  setPreference(known, value);
  if (changed) announce({ type: 'preference-changed', preference: name, value });
}

/** Follows a choice made in another tab. The product stays, since it belongs to the open page. */
export function followOtherTab({ key, newValue }: StorageEvent): void {
  if (key === serversKey) showServers(newValue ?? '');
  const name = names.find((candidate) => storageKeys[candidate] === key);
  if (name && name !== 'product' && newValue !== null) show(name, newValue);
}

function show(name: StoredName, value: string): boolean {
  if (!storedValues(portal, name).includes(value)) return false;
  const { dataset } = document.documentElement;
  if (dataset[name] !== value) {
    dataset[name] = value;
    reflectPreferences();
  }
  return true;
}

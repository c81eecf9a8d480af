// My maps in IndexedDB. Each change is one transaction, so it happens whole or not at all, in any number of
// tabs. docs/stored-formats.md describes the schema.

import { createStore, promisifyRequest } from "idb-keyval";
import { UserError } from "../base/errors.ts";
import { isMap, withoutCopyNumber } from "../base/paths.ts";

const LIBRARY_VERSION = 1;

export interface Entry {
  id: string;
  /** No two entries share one. */
  name: string;
  /** Counts the changes to its files, so that a tab can tell that another has saved. */
  revision: number;
  /** In milliseconds since 1970. */
  changed: number;
  /** A digest of each file, by path. */
  digests: Map<string, string>;
  /** Made when it is first shown; null where no map can be played. */
  picture?: Blob | null;
  /** As in Project. Where `edited` is absent, it is not known. */
  edited?: string[];
  isNamed?: boolean;
}

export type StoredFiles = Map<string, { blob: Blob; digest: string }>;

export interface Contents {
  files: StoredFiles;
  edited: string[];
  isNamed?: boolean;
}

/** The files of which this browser may have the only copy. */
export const editedPaths = ({ edited, digests }: Entry) => edited ?? [...digests.keys()].filter(isMap);

const connect = createStore("cubcast-library", "library");
const otherTabs = new BroadcastChannel("cubcast-library");
const listeners = new Set<() => unknown>();

const under = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** The listener hears of changes from this tab and from others. */
export function onChange(listener: () => unknown): void {
  listeners.add(listener);
  otherTabs.addEventListener("message", listener);
}

export function announceChange(): void {
  for (const listener of listeners) listener();
  otherTabs.postMessage(null);
}

async function transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<Result>) {
  const result = await connect(mode, async (store) => {
    const committed = new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    const worked = (async () => {
      const version = await promisifyRequest<number | undefined>(store.get("version"));
      if (version && version > LIBRARY_VERSION)
        throw new UserError("My maps was saved by a newer version of cubcast. Reload the page to update it.");
      if (!version && mode === "readwrite") store.put(LIBRARY_VERSION, "version");
      return work(store);
    })();
    // A failed request aborts by itself, but a throw between two requests would commit the first.
    worked.catch(() => store.transaction.error ?? store.transaction.abort()).catch(() => {});
    return (await Promise.all([worked, committed]))[0];
  });
  if (mode === "readwrite") announceChange();
  return result;
}

const allEntries = (store: IDBObjectStore) => promisifyRequest<Entry[]>(store.getAll(under("entry")));
const oneEntry = (store: IDBObjectStore, id: string) =>
  promisifyRequest<Entry | undefined>(store.get(["entry", id]));

function put(store: IDBObjectStore, entry: Entry): Entry {
  store.put(entry, ["entry", entry.id]);
  return entry;
}

/** Writes the files that differ from the entry's. */
function putFiles(store: IDBObjectStore, entry: Entry, { files, edited, ...contents }: Contents): Entry {
  for (const path of entry.digests.keys()) if (!files.has(path)) store.delete(["file", entry.id, path]);
  for (const [path, { blob, digest }] of files)
    if (entry.digests.get(path) !== digest) store.put(blob, ["file", entry.id, path]);
  const digests = new Map([...files].map(([path, { digest }]) => [path, digest]));
  const { id, name, revision } = entry;
  const isNamed = entry.isNamed || contents.isNamed;
  return put(store, { id, name, revision: revision + 1, changed: Date.now(), digests, edited, isNamed });
}

export function holds({ digests }: Entry, files: StoredFiles): boolean {
  return digests.size === files.size && [...files].every(([path, file]) => digests.get(path) === file.digest);
}

function freeName(wanted: string, others: Entry[]): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  const stem = withoutCopyNumber(wanted);
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})`;
  return name;
}

function putNew(store: IDBObjectStore, name: string, contents: Contents, others: Entry[]): Entry {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return putFiles(
    store,
    { id, name: freeName(name, others), revision: 0, changed: 0, digests: new Map() },
    contents,
  );
}

/** The latest first. */
export async function listEntries(): Promise<Entry[]> {
  return (await transact("readonly", allEntries)).sort((a, b) => b.changed - a.changed);
}

export function readEntry(id: string): Promise<{ entry: Entry; files: StoredFiles }> {
  return transact("readonly", async (store) => {
    const entry = await oneEntry(store, id);
    if (!entry) throw new UserError("That map is no longer in My maps.");
    const read = async ([path, digest]: [string, string]) =>
      [path, { digest, blob: await promisifyRequest<Blob>(store.get(["file", id, path])) }] as const;
    return { entry, files: new Map(await Promise.all([...entry.digests].map(read))) };
  });
}

/** With `reuse`, an entry that holds these very files serves in place of a new one. */
export function addEntry(name: string, contents: Contents, reuse = false): Promise<Entry> {
  return transact("readwrite", async (store) => {
    const others = await allEntries(store);
    const twin = others.find((other) => reuse && holds(other, contents.files));
    return twin ?? putNew(store, name, contents, others);
  });
}

/** If another tab has changed or deleted the entry since `base`, the files go into a new one. */
export function updateEntry(base: Entry, contents: Contents): Promise<Entry> {
  return transact("readwrite", async (store) => {
    const entry = await oneEntry(store, base.id);
    if (entry && holds(entry, contents.files)) return entry;
    if (entry?.revision === base.revision) return putFiles(store, entry, contents);
    return putNew(store, base.name, contents, await allEntries(store));
  });
}

export function renameEntry(id: string, name: string): Promise<void> {
  return transact("readwrite", async (store) => {
    const entries = await allEntries(store);
    const others = entries.filter((entry) => entry.id !== id);
    for (const entry of entries)
      if (entry.id === id) put(store, { ...entry, name: freeName(name, others), isNamed: true });
  });
}

/** Notes something of an entry's files, unless they have changed since. */
function annotate({ id, revision }: Entry, notes: Partial<Entry>): Promise<void> {
  return transact("readwrite", async (store) => {
    const entry = await oneEntry(store, id);
    if (entry?.revision === revision) put(store, { ...entry, ...notes });
  });
}

export const setPicture = (entry: Entry, picture: Blob | null) => annotate(entry, { picture });
export const markDownloaded = (entry: Entry) => annotate(entry, { edited: [] });

export function deleteEntry(id: string): Promise<void> {
  return transact("readwrite", async (store) => {
    store.delete(["entry", id]);
    store.delete(under("file", id));
  });
}

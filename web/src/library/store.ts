// My maps in IndexedDB. Each change is one transaction, so it happens whole or not at all, in any number of
// tabs. docs/editor.md describes the schema.

import { createStore, promisifyRequest } from "idb-keyval";
import { Refusal } from "../ui/notices.ts";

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
}

export interface StoredFile {
  blob: Blob;
  digest: string;
}

export type StoredFiles = Map<string, StoredFile>;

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
        throw new Refusal("My maps was saved by a newer version of cubcast. Reload the page to update it.");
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
function putFiles(store: IDBObjectStore, entry: Entry, files: StoredFiles): Entry {
  for (const path of entry.digests.keys()) if (!files.has(path)) store.delete(["file", entry.id, path]);
  for (const [path, { blob, digest }] of files)
    if (entry.digests.get(path) !== digest) store.put(blob, ["file", entry.id, path]);
  const digests = new Map([...files].map(([path, { digest }]) => [path, digest]));
  const { id, name, revision } = entry;
  return put(store, { id, name, revision: revision + 1, changed: Date.now(), digests });
}

function holds({ digests }: Entry, files: StoredFiles): boolean {
  return digests.size === files.size && [...files].every(([path, file]) => digests.get(path) === file.digest);
}

function freeName(wanted: string, others: Entry[]): string {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  const stem = wanted.replace(/ \(\d+\)$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})`;
  return name;
}

function putNew(store: IDBObjectStore, name: string, files: StoredFiles, others: Entry[]): Entry {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return putFiles(
    store,
    { id, name: freeName(name, others), revision: 0, changed: 0, digests: new Map() },
    files,
  );
}

/** The latest first. */
export async function listEntries(): Promise<Entry[]> {
  return (await transact("readonly", allEntries)).sort((a, b) => b.changed - a.changed);
}

export function readEntry(id: string): Promise<{ entry: Entry; files: StoredFiles }> {
  return transact("readonly", async (store) => {
    const entry = await oneEntry(store, id);
    if (!entry) throw new Refusal("That map is no longer in My maps.");
    const read = async ([path, digest]: [string, string]) =>
      [path, { digest, blob: await promisifyRequest<Blob>(store.get(["file", id, path])) }] as const;
    return { entry, files: new Map(await Promise.all([...entry.digests].map(read))) };
  });
}

/** Adds an entry, unless `isSame` accepts one that holds these very files. */
export function addEntry(
  name: string,
  files: StoredFiles,
  isSame?: (twin: Entry) => boolean,
): Promise<Entry> {
  return transact("readwrite", async (store) => {
    const others = await allEntries(store);
    return (
      others.find((other) => holds(other, files) && isSame?.(other)) ?? putNew(store, name, files, others)
    );
  });
}

/** If another tab has changed or deleted the entry since `base`, the files go into a new one. */
export function updateEntry(base: Entry, files: StoredFiles): Promise<Entry> {
  return transact("readwrite", async (store) => {
    const entry = await oneEntry(store, base.id);
    if (entry && holds(entry, files)) return entry;
    if (entry?.revision === base.revision) return putFiles(store, entry, files);
    return putNew(store, base.name, files, await allEntries(store));
  });
}

export function renameEntry(id: string, name: string): Promise<void> {
  return transact("readwrite", async (store) => {
    const entries = await allEntries(store);
    const others = entries.filter((entry) => entry.id !== id);
    for (const entry of entries) if (entry.id === id) put(store, { ...entry, name: freeName(name, others) });
  });
}

export function setPicture({ id, revision }: Entry, picture: Blob | null): Promise<void> {
  return transact("readwrite", async (store) => {
    const entry = await oneEntry(store, id);
    if (entry?.revision === revision) put(store, { ...entry, picture });
  });
}

export function deleteEntry(id: string): Promise<void> {
  return transact("readwrite", async (store) => {
    store.delete(["entry", id]);
    store.delete(under("file", id));
  });
}

// A constructor's own dictionary. It is kept in this browser for all their grids, and is no part of any draft.

import { createStore, del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { newId } from "../../drafts/format";
import { explain, notify } from "../../notices";
import { type OwnList } from "../engine/fill-worker";
import { adviser } from "../engine/helpers";

const STORE = createStore("crosshunt-dictionary", "lists");
const KEY = "own";

export interface KeptList extends OwnList {
  name: string;
  count: number;
}

export interface Listing {
  list?: KeptList;
  /** With nothing, it goes back to the built-in words. */
  setList: (list?: KeptList) => void;
  /** A file that cannot be read changes nothing. */
  open: (file: File) => Promise<void>;
}

/** It lasts as long as the page, even where storage is blocked. */
let inUse: KeptList | undefined;

export function useOwnList(): Listing {
  const [list, show] = useState(inUse);
  const load = async (): Promise<void> => show((inUse ??= await get(KEY, STORE)));
  useEffect(() => void load().catch(() => {}), []);

  const setList = (next?: KeptList): void => {
    show((inUse = next));
    const store = async (): Promise<void> => (next ? set(KEY, next, STORE) : del(KEY, STORE));
    store().catch(() => notify("storage", "Your list is not being saved: storage is blocked or full."));
  };
  const open = async (file: File): Promise<void> => {
    try {
      const chosen = { id: newId(), file, hasBuiltIn: list?.hasBuiltIn ?? false, foldsAccents: false };
      const { count = 0, doubt } = (await adviser.call((api) => api.checkList(chosen))) ?? {};
      if (doubt) notify("file", explain(doubt, file.name));
      // A file can no longer be read once it has been changed on the disk.
      setList({ ...chosen, file: new Blob([await file.arrayBuffer()]), name: file.name, count });
    } catch (cause) {
      notify("file", explain(cause, `Cannot use ${file.name}`));
    }
  };
  return { list, setList, open };
}

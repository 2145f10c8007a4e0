// The changes that a constructor makes to their lists.

import { type Change } from "../../storage/dictionaries";
import { type WordList } from "../../storage/dictionary-records";

/** A list takes the place of its namesake, or else goes on top. A first one that is foreign is used alone. */
export function adding(list: WordList, isForeign: boolean): Change {
  return (old) => {
    const place = old.lists.findIndex(({ name }) => name === list.name);
    const lists = old.lists.filter((_, index) => index !== place);
    lists.splice(Math.max(place, 0), 0, list);
    return { ...old, lists, hasBuiltIn: old.hasBuiltIn && !(isForeign && old.lists.length === 0) };
  };
}

/** With no list left, the built-in words come back. */
export function removing({ id }: WordList): Change {
  return (old) => {
    const lists = old.lists.filter((list) => list.id !== id);
    return { ...old, lists, hasBuiltIn: old.hasBuiltIn || lists.length === 0 };
  };
}

export function switching({ id }: WordList, isOn: boolean): Change {
  return (old) => ({ ...old, lists: old.lists.map((list) => (list.id === id ? { ...list, isOn } : list)) });
}

export function movingAbove(moved: WordList, other: WordList): Change {
  return (old) => {
    const [from, to] = [moved, other].map(({ id }) => old.lists.findIndex((list) => list.id === id));
    if (to < 0 || from < to) return old;
    const lists = [...old.lists];
    lists.splice(to, 0, ...lists.splice(from, 1));
    return { ...old, lists };
  };
}

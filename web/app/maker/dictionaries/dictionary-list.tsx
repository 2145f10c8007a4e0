// The controls for the words that fill every grid: the lists in their order, and the personal words.

import { confirmFirst } from "#board/dialog.js";
import { FilePicker, IconButton } from "../../parts";
import { dictionaries as kept } from "../../storage/dictionaries";
import { type WordList } from "../../storage/dictionary-records";
import { Tick } from "../fields";
import "./dictionaries.css";
import { movingAbove, removing, switching } from "./list-changes";
import { PersonalWords } from "./personal-words";
import { useDictionaries } from "./use-dictionaries";

export function DictionaryList() {
  const dictionaries = useDictionaries();
  if (!dictionaries) return null;
  const { lists, hasBuiltIn, foldsAccents, personal } = dictionaries;
  return (
    <div class="dictionaries fields">
      <ul aria-label="Lists of words">
        {lists.map((list, index) => (
          <ListRow key={list.id} list={list} above={lists[index - 1]} />
        ))}
        <li>
          <Tick
            label="Built-in English words"
            value={hasBuiltIn}
            onChange={(hasBuiltIn) => kept.change((old) => ({ ...old, hasBuiltIn }))}
          />
        </li>
      </ul>
      <p class="aside">
        {lists.length > 0
          ? "A word in several lists takes its score from the one nearest the top."
          : "They are filtered for slurs, obscenities and grim subjects, with no guarantee, so read the grid before you hand it out. Larger lists, such as Spread the Wordlist and the Collaborative Word List, give livelier grids."}
      </p>
      <FilePicker class="button" place="dictionary">
        Load a list of WORD;SCORE lines
      </FilePicker>
      {(lists.length + personal.length > 0 || foldsAccents) && (
        <Tick
          label="Take accents off, so that É is E"
          value={foldsAccents}
          onChange={(foldsAccents) => kept.change((old) => ({ ...old, foldsAccents }))}
        />
      )}
      <PersonalWords dictionaries={dictionaries} />
    </div>
  );
}

function ListRow({ list, above }: { list: WordList; above?: WordList }) {
  const { name, count, isOn } = list;
  const remove = (): void =>
    confirmFirst(`Remove ${name}?`, "To use it again you will need its file. Your grids keep their words.", {
      label: "Remove it",
      run: () => kept.change(removing(list)),
    });
  return (
    <li>
      <label class="tick">
        <input
          type="checkbox"
          checked={isOn}
          onChange={(event) => kept.change(switching(list, event.currentTarget.checked))}
        />
        <span>
          <bdi>{name}</bdi>
          <span class="aside">
            , {count.toLocaleString("en")} {count === 1 ? "word" : "words"}
          </span>
        </span>
      </label>
      {above && (
        <span class="upward">
          <IconButton
            icon="previous"
            label={`Move ${name} up`}
            onClick={() => kept.change(movingAbove(list, above))}
          />
        </span>
      )}
      <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
    </li>
  );
}

// Small parts that several screens use.

import { type ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ICONS } from "#board/dom.js";
import { today } from "./dates";
import { openFile } from "./opening";
import { type Place } from "./routes";

export const RULES_NAMES: Record<RulesName, string> = {
  deduce: "Deduce",
  hunt: "Hunt",
  classic: "Classic",
  solve: "Crossword",
};

/** The rule sets, in the order of a table that describes them. */
export function rulesOptions(table: Record<RulesName, string>): [RulesName, string][] {
  return (Object.keys(table) as RulesName[]).map((name) => [name, RULES_NAMES[name]]);
}

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type FieldWithOptions<Value> = Field<Value> & { options: [Value, string][] };

/** Options that show their own values. */
export function asOptions<Value extends string | number>(values: Value[]): [Value, string][] {
  return values.map((value) => [value, String(value)]);
}

export function Select<Value extends string | number>(props: FieldWithOptions<Value>) {
  const { label, value, options, onChange } = props;
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    const [chosen] = options[select.selectedIndex];
    // It shows the new value only if that is taken.
    select.value = String(value);
    onChange(chosen);
  };
  return (
    <label class="field">
      {label}
      <select value={value} onChange={choose}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** One choice among a few, all of which show. */
export function Choice<Value extends string | number>(props: FieldWithOptions<Value>) {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

/** Anything that opens the browser's file picker when it is pressed. */
export function FilePicker(props: { class?: string; place?: Place; children: ComponentChildren }) {
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) openFile(file, props.place);
    // The same file may be chosen again.
    currentTarget.value = "";
  };
  return (
    <label class={`picker ${props.class ?? ""}`}>
      {props.children}
      <input type="file" onChange={pick} />
    </label>
  );
}

/** Today's date, which changes at midnight. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const looking = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(looking);
  }, []);
  return date;
}

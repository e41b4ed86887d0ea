import type { ComponentChildren, ComponentProps, VNode } from 'preact';

export function Field({ label, ...input }: { label: string } & ComponentProps<'input'>): VNode {
  return (
    <label>
      {label}
      <input autocomplete="off" dir="auto" {...input} />
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onPick: (value: Value) => void;
  /** Each option is a value, and what is shown for it. */
  readonly children: readonly (readonly [Value, ComponentChildren])[];
}

export function Select({ label, name, value, onPick, children }: ChoiceProps<string> & { name?: string }): VNode {
  return (
    <label>
      {label}
      <select name={name} value={value} translate={false} onChange={(event) => onPick(event.currentTarget.value)}>
        {children.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Options<Value>({ label, value, onPick, children }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {children.map(([option, text]) => (
        <label key={String(option)} class="option">
          <input type="radio" name={label} checked={option === value} onChange={() => onPick(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Submit({ label, isBusy }: { label: string; isBusy?: boolean }): VNode {
  return (
    <button type="submit" class={isBusy ? 'waiting' : 'primary'}>
      {label}
    </button>
  );
}

export function fieldsOf(submission: Event): Record<string, string> {
  submission.preventDefault();
  return Object.fromEntries(new FormData(submission.currentTarget as HTMLFormElement)) as Record<string, string>;
}

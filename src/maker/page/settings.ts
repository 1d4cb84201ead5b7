// The settings, as the engine describes them: the common ones, and the rest under their headings.

import { messageText, type OptionName } from '../../puzzle/message.js';
import type { Control } from '../engine/controls.js';
import { type Setting, settingKey } from '../project.js';
import { button, element, make } from './dom.js';
import { fileButton } from './drop.js';
import type { Pointers } from './messages.js';
import type { Store } from './store.js';

interface Field {
  readonly control: Control;
  readonly box: HTMLElement;
  /** What takes the focus. */
  readonly input: HTMLElement;
  show(value: Setting | undefined): void;
}

type Input = Omit<Field, 'control' | 'box'>;
type OnChange = (value: Setting | undefined) => void;

/** The commands' headings that speak of flags. */
const HEADINGS: Readonly<Record<string, string>> = {
  'Common flags': 'General',
  'Sheets, pictures and pages': 'The page',
};

function textInput({ form, isFileOnly = false }: Control, onChange: OnChange): Input {
  const input = form === 'lines' ? make('textarea', { rows: 2 }) : make('input', { type: 'text' });
  Object.assign(input, { dir: 'auto', readOnly: isFileOnly, placeholder: isFileOnly ? 'No file' : '' });
  input.oninput = () => {
    const lines = input.value.split('\n').filter((line) => line.trim() !== '');
    onChange(lines.length === 0 ? undefined : form === 'lines' ? lines : input.value.trim());
  };
  return { input, show: (value = '') => Object.assign(input, { value: [value].flat().join('\n') }) };
}

function menuInput({ choices = [] }: Control, onChange: OnChange): Input {
  const input = make('select');
  input.onchange = () => onChange(input.value || undefined);
  function show(value: Setting = ''): void {
    const isOffered = choices.some(([each]) => each === value);
    const all = isOffered ? choices : [...choices, [String(value), String(value)]];
    input.replaceChildren(
      ...all.map(([each, text]) => make('option', { value: each, selected: each === value }, text)),
    );
  }
  return { input, show };
}

function switchInput({ isOnByDefault = false }: Control, onChange: OnChange): Input {
  const input = make('input', { type: 'checkbox' });
  input.onchange = () => onChange(input.checked === isOnByDefault ? undefined : input.checked);
  return { input, show: (value = isOnByDefault) => Object.assign(input, { checked: value === true }) };
}

function ticksInput({ choices = [], label }: Control, onChange: OnChange): Input {
  const ticks = choices.map(([value]) => make('input', { type: 'checkbox', value }));
  const labels = ticks.map((tick, index) => make('label', {}, tick, choices[index][1]));
  const input = make('div', { className: 'ticks', role: 'group', ariaLabel: label, tabIndex: -1 }, ...labels);
  input.onchange = () => {
    const values = ticks.filter(({ checked }) => checked).map(({ value }) => value);
    onChange(values.length > 0 ? values : undefined);
  };
  function show(values: Setting = []): void {
    for (const tick of ticks) tick.checked = [values].flat().includes(tick.value);
  }
  return { input, show };
}

const INPUTS: Readonly<Record<Control['form'], (control: Control, onChange: OnChange) => Input>> = {
  text: textInput,
  lines: textInput,
  choice: menuInput,
  switch: switchInput,
  choices: ticksInput,
};

export class Settings {
  private fields: Field[] = [];

  constructor(private readonly store: Store) {}

  build(controls: readonly Control[]): void {
    this.fields = controls.map((control, index) => this.fieldOf(control, `setting-${index}`, controls));
    const under = (heading?: string): HTMLElement[] =>
      this.fields.filter(({ control }) => control.heading === heading).map(({ box }) => box);
    const headings = [...new Set(controls.flatMap(({ heading }) => heading ?? []))];
    element('common').replaceChildren(...under(undefined));
    element('rest').replaceChildren(
      ...headings.map((heading) =>
        make('fieldset', {}, make('legend', {}, HEADINGS[heading] ?? heading), ...under(heading)),
      ),
    );
    this.show(true);
  }

  /** The field that is being typed in is left as it is, unless `all`. */
  show(all: boolean): void {
    for (const { control, input, show } of this.fields)
      if (all || input !== document.activeElement) show(this.valueOf(control));
  }

  markInvalid(names: readonly string[]): void {
    for (const { control, input } of this.fields) input.ariaInvalid = names.includes(control.name) ? 'true' : null;
  }

  /** Where two controls set an option, a link leads to the one that holds its value. */
  pointers(): Pointers {
    const holds = ({ control }: Field): boolean =>
      control.choices?.some(([each]) => each === (this.valueOf(control) ?? '')) ?? true;
    const fields = [...this.fields, ...this.fields.filter(holds).reverse()];
    return new Map(
      fields.map(({ control: { name, label, choices }, input }) => {
        const labelOf = (value: OptionName['value']): string =>
          value === undefined || typeof value === 'boolean' || value === 'FILE'
            ? label
            : `${label}: ${choices?.find(([each]) => each === value)?.[1] ?? value}`;
        function go(): void {
          input.closest('details')?.setAttribute('open', '');
          input.focus();
          input.scrollIntoView({ block: 'center' });
        }
        return [name, { labelOf, go }];
      }),
    );
  }

  private valueOf({ name }: Control): Setting | undefined {
    const { kind, settings } = this.store.project;
    return settings[settingKey(kind, name)];
  }

  private withValue({ name }: Control, value: Setting | undefined): Record<string, Setting> {
    const { kind, settings } = this.store.project;
    const { [settingKey(kind, name)]: _, ...others } = settings;
    return value === undefined ? others : { ...others, [settingKey(kind, name)]: value };
  }

  private fieldOf(control: Control, id: string, controls: readonly Control[]): Field {
    const { store } = this;
    const { label, help, form, mayBeFile, isFileOnly } = control;
    const { input, show } = INPUTS[form](control, (value) =>
      store.change({ settings: this.withValue(control, value) }),
    );
    input.id = id;
    const labelOf = ({ option }: OptionName): string =>
      `“${controls.find(({ name }) => name === option)?.label ?? option}”`;
    const hint =
      help &&
      messageText(help, labelOf).replace(
        '; may be repeated',
        form === 'lines' && !isFileOnly ? '; one on each line' : '',
      );
    if (hint) input.setAttribute('aria-describedby', `${id}-help`);
    const chooser =
      mayBeFile &&
      form !== 'choice' &&
      fileButton('File…', `Choose a file for ${label}`, form === 'lines', (uploads) => {
        const names = uploads.map(({ name }) => name);
        const value =
          form === 'lines' ? [...new Set([this.valueOf(control) ?? [], names].flat() as string[])] : names[0];
        store.change({ ...store.attach(uploads), settings: this.withValue(control, value) }, true);
      });
    const remove = (): void => store.change({ settings: this.withValue(control, undefined) }, true);
    const remover = isFileOnly && Object.assign(button('Remove', remove, 'remover'), { ariaLabel: `Remove ${label}` });
    const box = make(
      'div',
      { className: `field ${form}` },
      make('label', { htmlFor: id }, label),
      make('div', { className: 'entry' }, input, chooser, remover),
      hint && make('small', { id: `${id}-help` }, hint),
    );
    return { control, box, input, show };
  }
}

// Works out what to offer for a half-typed command.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/payloads/v10';
import {
  readCommandLine,
  runnablesOf,
  type CommandLine,
  type OptionDefinition,
  type TypedOption,
} from '../command-line.js';
import type { Snapshot } from '../protocol.js';
import { act } from './api.js';

export interface Offer {
  readonly label: string;
  readonly detail?: string;
  /** The whole line, once this is picked. */
  readonly line: string;
}

export interface Picker {
  readonly hint?: string;
  readonly offers: readonly Offer[];
  /** Whether Enter takes the first offer. If not, it sends the line. */
  readonly isFirstChosen: boolean;
}

export const CLOSED: Picker = { offers: [], isFirstChosen: false };

function read(line: string, room: Snapshot): CommandLine | null {
  return readCommandLine(line, runnablesOf(room.commands));
}

function unusedOptions({ runnable, typed, loose }: CommandLine): OptionDefinition[] {
  const first = loose && typed.length > 0 ? runnable.options[0] : undefined;
  return runnable.options.filter((each) => each !== first && !typed.some((t) => t.option === each));
}

/** The line with its next required option begun, if it lacks one. */
export function withNextRequired(line: string, room: Snapshot): string {
  const command = read(line, room);
  if (!command) return line;
  const isLoose = (option: OptionDefinition): boolean =>
    command.loose !== '' && option === command.runnable.options[0];
  const next = unusedOptions(command).find((option) => option.required && !isLoose(option));
  return next ? `${line.trimEnd()} ${next.name}:` : line;
}

/** Whether the line ends at an option that waits for a file. */
export function wantsFile(line: string, room: Snapshot): boolean {
  const last = read(line, room)?.typed.at(-1);
  return last?.option.type === OptionType.Attachment && last.text.trim() === '';
}

export async function pickerFor(line: string, room: Snapshot): Promise<Picker> {
  if (!line.startsWith('/')) return CLOSED;
  const command = read(line, room);
  if (!command) return commandPicker(line.slice(1).toLowerCase(), room);
  const last = command.typed.at(-1);
  const isOnValue = last && (last.text.trim() === '' || !line.endsWith(' '));
  const options = optionPicker(line, command);
  return isOnValue && options.offers.length === 0 ? valuePicker(line, last, room) : options;
}

function commandPicker(typed: string, room: Snapshot): Picker {
  const all = runnablesOf(room.commands);
  const starting = all.filter(({ path }) => path.startsWith(typed));
  const found = starting.length > 0 ? starting : all.filter(({ path }) => path.includes(typed));
  return {
    offers: found.map(({ path, description }) => ({
      label: `/${path}`,
      detail: description,
      line: withNextRequired(`/${path} `, room),
    })),
    isFirstChosen: true,
  };
}

/** The options not yet given whose names begin with the word being typed. */
function optionPicker(line: string, command: CommandLine): Picker {
  const isBare = line.toLowerCase() === `/${command.runnable.path}`;
  const word = isBare ? '' : line.slice(line.lastIndexOf(' ') + 1);
  const before = isBare ? `${line} ` : line.slice(0, line.length - word.length);
  const offers = unusedOptions(command)
    .filter(({ name }) => name.startsWith(word) && !before.trimEnd().endsWith(':'))
    .map(({ name, description, required }) => ({
      label: `${name}${required ? '' : ' (optional)'}`,
      detail: description,
      line: `${before}${name}:`,
    }));
  return { hint: 'Enter sends. Tab or ↓ picks an option.', offers, isFirstChosen: false };
}

function fixedValues({ type }: OptionDefinition, room: Snapshot): string[] {
  if (type === OptionType.Boolean) return ['True', 'False'];
  if (type === OptionType.User) return room.members.map(({ name }) => `@${name}`);
  return type === OptionType.Channel ? [`#${room.channel.name}`] : [];
}

async function valuePicker(line: string, typed: TypedOption, room: Snapshot): Promise<Picker> {
  const { option, start } = typed;
  const text = typed.text.trim().toLowerCase();
  const hint = `${option.name}: ${option.description}`;
  const offer = (label: string, value: string | number): Offer => ({
    label,
    line: withNextRequired(`${line.slice(0, start)}${value} `, room),
  });
  if (wantsFile(line, room)) {
    return { hint, offers: [{ label: 'Choose a file…', line }], isFirstChosen: true };
  }
  if (option.autocomplete) {
    const { choices = [] } = await act({ kind: 'suggest', line });
    const offers = choices.map(({ name, value }) => offer(name, value));
    return { hint, offers, isFirstChosen: text === '' };
  }
  const choices =
    option.choices ?? fixedValues(option, room).map((name) => ({ name, value: name }));
  const found = choices.filter(({ name }) => name.toLowerCase().includes(text));
  const isComplete = found.some(({ value }) =>
    [text, `@${text}`, `#${text}`].includes(`${value}`.toLowerCase()),
  );
  return {
    hint,
    offers: found.map(({ name, value }) => offer(name, value)),
    isFirstChosen: !isComplete,
  };
}

// Puts creatures on the engine's heap, and reads them back.
import type { ClassInfo, Field, Method } from '../../../../java/check/model.js';
import { show } from '../../../../java/check/model.js';
import type { Program } from '../../../../java/check/tree.js';
import { Workbench, type Saved } from '../../../../java/objects.js';
import { certain } from '../../../../java/problems.js';
import { JavaString, type JavaObject } from '../../../../java/run/values.js';
import { TYPE_LIMITS } from '../creature-class.js';
import type { Fighter } from '../ruling.js';

const BUDGET = { steps: TYPE_LIMITS.steps, memory: 20_000, output: 4096 };

export const ENTRY_FIELDS = ['name', 'type', 'color', 'age'] as const;

export function usualConstructorOf({ constructors }: ClassInfo): Method | undefined {
  return constructors.find(({ params }) => params.map(show).join() === 'String,String,String,int');
}

export class Ring extends Workbench {
  readonly #base = this.classNamed('MagicalCreature');

  constructor(program: Program, onCall?: (method: Method, receiver: JavaObject | null) => void) {
    super(program, BUDGET, onCall);
  }

  /** One of the methods of `MagicalCreature`. */
  method(name: 'kill' | 'toString'): Method {
    return certain(this.#base.methods.get(name)?.[0]);
  }

  /** One of the fields of `MagicalCreature`. */
  inherited(object: JavaObject, name: string): Saved {
    return this.read(object, certain(this.#base.fields.get(name)));
  }

  construct({ name, type, color, age }: Fighter): JavaObject {
    const object = this.blank(type);
    const texts = [name, type, color].map((text) => new JavaString(text));
    this.call(object, certain(usualConstructorOf(object.info)), [...texts, age]);
    return object;
  }

  /** The creature as it stands. Whatever its constructor did, it is alive and as the roster has it. */
  place(fighter: Fighter): JavaObject {
    const { javaClass, fields } = fighter;
    const object = javaClass && !fields ? this.construct(fighter) : this.blank(fighter.type);
    const set = (owner: ClassInfo, name: string, value: Saved): void =>
      this.write(object, certain(owner.fields.get(name)), value);
    for (const name of ENTRY_FIELDS) set(this.#base, name, fighter[name]);
    set(this.#base, 'alive', true);
    const parent = javaClass?.parent ?? fighter.type;
    if (parent === 'Elf') set(this.classNamed(parent), 'shield', fighter.hasGear);
    if (parent === 'Genie') set(this.classNamed(parent), 'wand', fighter.hasGear);
    if (fields)
      ownFields(object).forEach((field, at) => this.write(object, field, fields[at] ?? null));
    return object;
  }

  fieldsOf(object: JavaObject): Saved[] | null {
    if (object.info.at?.isGiven) return null;
    return ownFields(object).map((field) => this.read(object, field));
  }
}

function ownFields({ info }: JavaObject): Field[] {
  return [...info.fields.values()].filter(({ flags }) => !flags.has('static'));
}

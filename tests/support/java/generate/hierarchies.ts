// Programs that build a family of classes and use it. Every body prints its name, so the output
// shows which one ran, and in what order.
import type { Chance } from './chance.js';
import { ACCESS, ancestorsOf, chainOf, declared, METHOD_NAMES, planFamily } from './family.js';
import type { Method, Type } from './family.js';

const LOG = `class Log {
static int count;
static int next(String what) { System.out.print(what + " "); return ++count; }
}`;

/** Arguments that fit a parameter, by identity, widening, boxing or unboxing. */
const ARGUMENTS = {
  int: ['1', '2', "'c'", 'Integer.valueOf(3)', 'Log.next("argument")'],
  long: ['4L', '5', "'d'"],
  double: ['1.5', '6', '7L'],
  char: ["'e'"],
  Integer: ['8', 'Integer.valueOf(9)'],
  String: ['"s"', '"t" + 1'],
  Object: ['"o"', '10', '2.5', "'f'", '(Object) "p"', 'null'],
};

export function hierarchyProgram(chance: Chance) {
  const { percent, pick, shuffled, times } = chance;
  const slip = () => percent(0.25);
  const types = planFamily(chance, slip);
  const concrete = types.filter(({ kind }) => kind === 'class');
  const variables: { name: string; type: Type; made: Type }[] = [];

  const isA = (type: Type, name: string) => ancestorsOf(type).some((each) => each.name === name);
  const say = (text: string) => `Log.next("${text}");`;
  const listed = (parameters: string[]) =>
    parameters.map((type, at) => `${type} p${at}`).join(', ');

  function argument(type: string) {
    if (type in ARGUMENTS) return pick(ARGUMENTS[slip() ? 'Object' : type]);
    const fitting = variables.filter((variable) => isA(variable.type, type));
    return fitting.length > 0 ? pick(fitting).name : `(${type}) null`;
  }

  const argumentsFor = (parameters: string[] = []) => parameters.map(argument).join(', ');
  const call = ({ signature }: Method) =>
    `${signature.name}(${argumentsFor(signature.parameters)})`;
  const use = (method: Method, receiver: string) =>
    method.result === 'void'
      ? `${receiver}${call(method)};`
      : `System.out.println(${receiver}${call(method)});`;

  /** The methods that code in `from` may call on a `type`. */
  function methodsOf(type: Type, from?: Type) {
    const all = ancestorsOf(type).flatMap((owner) =>
      owner.methods.filter(({ signature }) => owner.kind !== 'interface' || !signature.isStatic),
    );
    return all
      .filter((method) => all.find((each) => each.signature === method.signature) === method)
      .filter((method) => method.access > 0 || from?.methods.includes(method) || slip());
  }

  function fieldsOf(type: Type, from?: Type) {
    const all = ancestorsOf(type).flatMap(({ fields }) => fields);
    return all
      .filter((field) => all.find(({ name }) => name === field.name) === field)
      .filter((field) => field.modifiers !== 'private ' || from?.fields.includes(field) || slip());
  }

  /** What a body does besides printing its name: a call of one of `names`, and a field's value. */
  function work(type: Type, names: string[], isStatic: boolean) {
    const receiver = isStatic ? '' : pick(['', '', 'this.']);
    const methods = methodsOf(type, type).filter(
      ({ signature }) =>
        names.includes(signature.name) && (signature.isStatic || !isStatic || slip()),
    );
    const fields = fieldsOf(type, type).filter(
      ({ modifiers }) => modifiers.includes('static') || !isStatic || slip(),
    );
    const hidden = type.parent && !isStatic ? fieldsOf(type.parent) : [];
    return [
      methods.length > 0 && percent(40) && use(pick(methods), receiver),
      fields.length > 0 && percent(40) && `Log.next("" + ${receiver}${pick(fields).name});`,
      hidden.length > 0 && percent(15) && `Log.next("" + super.${pick(hidden).name});`,
    ].filter(Boolean);
  }

  function callUpwards(type: Type, { signature }: Method) {
    if (signature.isStatic || percent(50)) return [];
    const from = pick([type.parent, type.parent, ...type.interfaces]);
    const [above] = from ? declared(from.parent ? chainOf(from) : [from], signature) : [];
    if (!above || ((above.kind === 'abstract' || above.access === 0) && !slip())) return [];
    const redundant = ancestorsOf(type).some((t) => t !== type && t !== from && isA(t, from.name));
    if (redundant && percent(90)) return [];
    const receiver = from === type.parent ? 'super' : `${from.name}.super`;
    return [`${receiver}.${signature.name}(${signature.parameters.map((_, at) => `p${at}`)});`];
  }

  function methodText(type: Type, method: Method) {
    const { name, parameters, isStatic } = method.signature;
    const overrides = declared(ancestorsOf(type).slice(1), method.signature).some(
      (m) => m.access > 0,
    );
    const head = [
      ((overrides && !isStatic && percent(40)) || slip()) && '@Override\n',
      ACCESS[method.access],
      isStatic !== slip() && 'static ',
      method.kind !== 'plain' && `${method.kind} `,
      method.kind === 'plain' && type.kind === 'interface' && !isStatic && 'default ',
      `${method.result} ${name}(${listed(parameters)})`,
    ].filter(Boolean);
    if (method.kind === 'abstract') return `${head.join('')};`;
    const result =
      { void: '', int: 'return Log.count;' }[method.result] ?? `return "${type.name}";`;
    return [
      `${head.join('')} {`,
      say(`${type.name}.${name}(${parameters})`),
      ...callUpwards(type, method),
      ...work(type, METHOD_NAMES.slice(METHOD_NAMES.indexOf(name) + 1), isStatic),
      `${result} }`,
    ].join('\n');
  }

  function constructorText(type: Type, parameters: string[], index: number) {
    const above = type.parent?.constructors.length ? pick(type.parent.constructors) : [];
    const exactly = (list: string[]) => list.map((each) => `(${each}) ${ARGUMENTS[each][0]}`);
    const first =
      index > 0 && percent(50)
        ? `this(${exactly(type.constructors[0])});`
        : (above.length > 0 || percent(30)) && !slip() && `super(${argumentsFor(above)});`;
    const body = [first, say(`${type.name}(${parameters})`), ...work(type, METHOD_NAMES, false)];
    return `${type.name}(${listed(parameters)}) {\n${body.filter(Boolean).join('\n')}\n}`;
  }

  function fieldText(owner: Type, { name, type, modifiers }: Type['fields'][number]) {
    const number = percent(35) ? chance.between(1, 9) : `Log.next("${owner.name}.${name}")`;
    const blank = owner.kind !== 'interface' && !modifiers.includes('final') && percent(15);
    const value = type === 'String' ? `"${owner.name}" + ${number}` : number;
    return `${modifiers}${type} ${name}${blank || slip() ? '' : ` = ${value}`};`;
  }

  function typeText(type: Type) {
    const { name, kind, parent, interfaces } = type;
    const extras = [
      `static { ${say(`static ${name}`)} }`,
      `{ ${say(`block ${name}`)} }`,
      `public String toString() { return "${name}:" + getClass().getSimpleName(); }`,
      `public boolean equals(${pick(['Object', name])} other) { return other instanceof ${name}; }`,
    ];
    const members = shuffled([
      ...type.fields.map((field) => fieldText(type, field)),
      ...type.constructors.map((parameters, index) => constructorText(type, parameters, index)),
      ...type.methods.map((method) => methodText(type, method)),
      ...extras.filter(() => kind !== 'interface' && percent(35)),
    ]);
    const link = kind === 'interface' ? 'extends' : 'implements';
    const head = [
      `${slip() ? 'final ' : ''}${kind} ${name}`,
      parent && `extends ${parent.name}`,
      interfaces.length > 0 && `${link} ${interfaces.map((each) => each.name).join(', ')}`,
    ];
    return [`${head.filter(Boolean).join(' ')} {`, ...members, '}'].join('\n');
  }

  function declaration(index: number) {
    const made = pick(slip() ? types : concrete);
    const type = pick(slip() ? types : ancestorsOf(made));
    const parameters = made.constructors.length > 0 ? pick(made.constructors) : [];
    const text = `${type.name} v${index} = new ${made.name}(${argumentsFor(parameters)});`;
    variables.push({ name: `v${index}`, type, made });
    return text;
  }

  function action() {
    const variable = pick(variables);
    const related = types.filter(
      (t) =>
        isA(t, variable.type.name) ||
        isA(variable.type, t.name) ||
        t.kind === 'interface' ||
        slip(),
    );
    const other = pick(related);
    const cast = percent(isA(variable.made, other.name) ? 35 : 4);
    const type = cast ? other : variable.type;
    const receiver = cast ? `((${other.name}) ${variable.name})` : variable.name;
    const methods = methodsOf(type);
    const fields = fieldsOf(type);
    if (methods.length > 0 && percent(55)) return use(pick(methods), `${receiver}.`);
    if (fields.length > 0 && percent(50)) {
      const { name, modifiers } = pick(fields);
      const fixed = (modifiers.includes('final') || name.endsWith('N')) && !slip();
      return `System.out.println(${receiver}.${name}${fixed || percent(50) ? '' : ' += 2'});`;
    }
    const [narrowed] = shuffled(methodsOf(other));
    if (narrowed && !isA(variable.type, other.name) && percent(40)) {
      return `if (${variable.name} instanceof ${other.name} it) ${use(narrowed, 'it.')}`;
    }
    return `System.out.println(${pick([
      `${receiver} instanceof ${cast ? 'Object' : other.name}`,
      `${receiver}.equals(${pick(variables).name})`,
      `(Object) ${receiver} == ${pick(variables).name}`,
      `${receiver}.getClass().getName()`,
      `"" + ${receiver}`,
    ])});`;
  }

  function staticUses(type: Type) {
    const methods = type.methods.filter(
      ({ signature, access }) => signature.isStatic && access > 0,
    );
    const fields = fieldsOf(type).filter(
      (f) => f.modifiers.includes('static') || f.name.endsWith('N'),
    );
    return [
      ...methods.map((method) => use(method, `${type.name}.`)),
      ...fields.map(({ name }) => `System.out.println(${type.name}.${name});`),
    ];
  }

  const classes = types.map(typeText);
  const statements = [
    ...types.flatMap(staticUses).filter(() => percent(25)),
    ...times(2, 4, declaration),
    ...times(4, 10, action),
  ];
  return {
    classes: [LOG, ...(percent(30) ? shuffled(classes) : classes)],
    members: [],
    statements,
  };
}

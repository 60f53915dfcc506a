// The grammar of generated expressions. `«int»` is any expression of that type, and `«$int»` a
// variable. Any other name is one of the WORDS.

const words = (text: string) => text.trim().split(/\s+/);
const forms = (text: string) => text.trim().split(/\s*(?:\n|¦)\s*/);

export const PRELUDE = `final int K = 65;
final String T = "a";
int i = «=int», j = «=int»;
long l = «=long»;
double d = «=double»;
char c = «=char»;
boolean b = «=boolean»;
String s = «=String», t = «=String»;
Integer bi = «=int», bj = «=int»;
Long bl = «=long»;
Double bd = «=double»;
Character bc = «=char»;
Boolean bb = «=boolean»;
Object o = «=String»;
int[] a = {«=int», «=int», «=char»};
StringBuilder sb = new StringBuilder(«=String»);
List<Integer> list = new ArrayList<>();
for (int each : a) list.add(each);
Random r = new Random(«=long»);`;

export const VARIABLES = {
  int: words('i j i j a[«index»] count'),
  long: ['l'],
  double: ['d'],
  char: ['c'],
  boolean: ['b'],
  String: ['s', 't'],
  Integer: ['bi', 'bj'],
  Long: ['bl'],
  Double: ['bd'],
  Character: ['bc'],
  Boolean: ['bb'],
  Object: ['o'],
};

export const LITERALS = {
  int: words(
    `0 1 2 3 5 7 10 31 32 33 97 127 128 255 1000 46341 65536 123456789 -1 -2 -7 -128 -129 K 0x7f 017
     0b11 0xFFFFFFF0 2147483647 -2147483648 Integer.MAX_VALUE Integer.MIN_VALUE`,
  ),
  long: words(
    `0L 1L 3L -1L 63L 127L 128L 4294967296L -5000000000L 9007199254740993L 1234567890123456789L
     Long.MAX_VALUE Long.MIN_VALUE`,
  ),
  double: words(
    `0.0 -0.0 1.0 0.1 0.5 -1.5 2.5 1.005 3.14159 100.0 1e7 9999999.5 1e-3 2.5e-5 1e10 -1e19 2e23 1e308
     4.9e-324 .75 3d Math.PI`,
  ),
  char: [...words(String.raw`'a' 'b' 'Z' '0' '9' ',' 'é' '\n' '\'' '\0' '\u9f99'`), "' '"],
  boolean: ['true', 'false'],
  String: [...words('"" "a" "ab" "AB" "a1" "12" "-7" "a,b,," "banana" "Éß" "null" T'), '" a b "'],
};

export const WORDS = {
  whole: words('«int» «int» «int» «char» «Integer» «Character»'),
  integral: words('«whole» «whole» «long» «Long»'),
  number: words('«whole» «integral» «double» «Double»'),
  reference: words('«String» «Integer» «Long» «Double» «Character» «Boolean» «Object» sb list'),
  any: words('«number» «number» «boolean» «String» «reference»'),
  anything: words('«any» «any» «any» «any» null a r'),
  variable: Object.keys(VARIABLES).map((type) => `«$${type}»`),
  type: [...Object.keys(VARIABLES), 'int[]', 'Object[]', 'StringBuilder'],
  box: words('String Integer Long Double Character Boolean'),
  index: forms('0 ¦ 1 ¦ 2 ¦ 0 ¦ 1 ¦ i & 1 ¦ j++ & 1 ¦ «int» & 3'),
  arithmetic: words('+ - * + - * / %'),
  bits: words('& | ^'),
  shift: words('<< >> >>>'),
  order: words('< <= > >= == !='),
  same: words('== !='),
  logic: words('&& || & | ^ == !='),
  operator: words('«arithmetic» «bits» «shift» «order» «logic»'),
  step: words('++ --'),
  sign: words('- + ~'),
  width: ['', '', '1', '6', '-6', '12'],
  precision: ['', '.0', '.1', '.2', '.5', '.17'],
};

const everyType = (type: string) =>
  forms(`«boolean» ? «${type}» : «${type}» ¦ «$${type}» = «${type}»`);

const changes = (type: string) =>
  forms(`«$${type}»«step» ¦ «step»«$${type}» ¦ «$${type}» «arithmetic»= «number» ¦ (${type}) «=double»
    (${type}) «int» ¦ (${type}) «long» ¦ (${type}) «double» ¦ (${type}) «char»`);

const bitChanges = (type: string) =>
  forms(`«$${type}» «shift»= «integral» ¦ «$${type}» «bits»= «integral»`);

export const FORMS = {
  int: [
    ...everyType('int'),
    ...changes('int'),
    ...bitChanges('int'),
    ...forms(`«whole» «arithmetic» «whole» ¦ «whole» «arithmetic» «whole» «arithmetic» «whole»
      «whole» «bits» «whole» «bits» «whole» ¦ «whole» «shift» «integral» ¦ «sign» «whole»
      «whole» «shift» «whole» «arithmetic» «whole» «bits» «whole» ¦ say(«whole») ¦ say(«whole»)
      «boolean» ? «int» : «Integer» ¦ Math.abs(«whole») ¦ Math.max(«whole», «whole»)
      Math.min(«int», «int») ¦ Math.floorMod(«int», «int») ¦ «String».length() ¦ «String».hashCode()
      «String».indexOf(«String») ¦ «String».indexOf(«char», «int») ¦ «String».lastIndexOf(«char»)
      «String».compareTo(«String») ¦ «String».split(",").length ¦ Integer.parseInt("" + «whole»)
      Integer.compare(«int», «int») ¦ «Integer».compareTo(«int») ¦ «Double».hashCode() ¦ a.length
      «Double».intValue() ¦ list.size() ¦ list.indexOf(«any») ¦ r.nextInt() ¦ r.nextInt(«int» >>> 1 | 1)
      sb.length() ¦ switch («int» & 3) { case 0 -> «int»; case 1, 2 -> «whole»; default -> «int»; }`),
  ],
  long: [
    ...everyType('long'),
    ...changes('long'),
    ...bitChanges('long'),
    ...forms(`«long» «arithmetic» «integral» ¦ «whole» «arithmetic» «whole» «arithmetic» «long»
      «integral» «bits» «long» ¦ «long» «shift» «integral» ¦ «sign» «long» ¦ «boolean» ? «whole» : «long»
      Math.round(«double») ¦ Math.abs(«long») ¦ Math.max(«long», «integral») ¦ r.nextLong()`),
  ],
  double: [
    ...everyType('double'),
    ...changes('double'),
    ...forms(`«double» «arithmetic» «number» ¦ «number» «arithmetic» «number» «arithmetic» «double»
      «number» / «double» ¦ - «double» ¦ «boolean» ? «number» : «double» ¦ Math.sqrt(«number»)
      Math.floor(«number») ¦ Math.ceil(«number») ¦ Math.abs(«double») ¦ Math.min(«double», «number»)
      Math.pow(«int» % 20, «index») ¦ r.nextDouble() ¦ Double.parseDouble("" + «number»)`),
  ],
  char: [
    ...everyType('char'),
    ...changes('char'),
    ...bitChanges('char'),
    ...forms(`(char) («char» + «index») ¦ «boolean» ? «char» : K ¦ («String» + "xyz").charAt(«index»)
      Character.toUpperCase(«=char») ¦ Character.toLowerCase(«=char»)`),
  ],
  boolean: [
    ...everyType('boolean'),
    ...forms(`«number» «order» «int» ¦ «double» «order» «number» ¦ «long» «order» «number» ¦ !«boolean»
      «boolean» «logic» «boolean» ¦ «boolean» «logic» «Boolean» «logic» «boolean» ¦ b «bits»= «boolean»
      «whole» < «number» «logic» «number» >= «whole» ¦ «String» «same» «String» ¦ «Integer» «same» «Integer»
      «Object» «same» «reference» ¦ «=String» + «=int» «same» "a1" ¦ «reference».equals(«any»)
      «Object» instanceof «box» ¦ «String».equalsIgnoreCase(«String») ¦ «String».contains(«String»)
      «String».startsWith(«String») ¦ «String».endsWith(«String») ¦ «String».isEmpty() ¦ r.nextBoolean()
      Character.isLetter(«=char») ¦ Character.isDigit(«=char») ¦ list.contains(«any») ¦ list.add(«int»)
      list.remove(«Integer»)`),
  ],
  String: [
    ...everyType('String'),
    ...forms(`«String» + «any» ¦ «any» + «String» ¦ «number» + «number» + «String» + «number» + «number»
      «=String» + «=double» + «=char» ¦ «$String» += «any» ¦ «String».trim() ¦ «String».concat(«String»)
      «=String».toUpperCase() ¦ «=String».toLowerCase() ¦ («String» + "xy").substring(«index»)
      «String».substring(0, «index») ¦ «String».replace(«char», «char») ¦ «String».repeat(«index»)
      «String».replace(«String», «String») ¦ String.valueOf(«any») ¦ new String(«String»)
      «reference».toString() ¦ «reference».getClass().getSimpleName() ¦ kind(«any») ¦ kind(«any»)
      String.format("%«width»s|%«width»d", «any», «long») ¦ String.format("%«width»«precision»f", «double»)
      String.join("/", «String».split("a")) ¦ sb.append(«any»).toString() ¦ sb.reverse().toString()
      sb.insert(0, «any»).toString() ¦ Integer.toBinaryString(«whole»)
      switch («String») { case "a": case "ab": yield «String»; default: yield "other"; }`),
  ],
  Integer: [
    ...everyType('Integer'),
    ...forms(`Integer.valueOf(«int») ¦ (Integer) «int» ¦ «$Integer»«step» ¦ «step»«$Integer»
      «$Integer» «arithmetic»= «whole» ¦ «$Integer» = «int» ¦ list.get(«index») ¦ list.set(0, «int»)`),
  ],
  Long: forms('Long.valueOf(«long») ¦ bl«step» ¦ bl «arithmetic»= «integral» ¦ bl = «long»'),
  Double: forms('Double.valueOf(«double») ¦ «step»bd ¦ bd «arithmetic»= «number» ¦ bd = «double»'),
  Character: forms('Character.valueOf(«char») ¦ bc«step» ¦ bc = «char» ¦ bc = K'),
  Boolean: forms('Boolean.valueOf(«boolean») ¦ bb «bits»= «boolean» ¦ (Boolean) «boolean»'),
  Object: forms('(Object) «any» ¦ o = «any» ¦ o = «boolean» ? «any» : «any»'),
};

export const STATEMENTS = forms(`System.out.println(«any»); ¦ System.out.println(«any»);
  System.out.println(«String»); ¦ System.out.println(«boolean»); ¦ System.out.println(kind(«number»));
  System.out.println(kind(«boolean» ? «number» : «number»)); ¦ «$String» += «any»; ¦ «$int» = «whole»;
  System.out.printf("%«width»d %«width»«precision»f %s%n", «int», «double», «any»);
  for (int n = 0; n < 9; n++) System.out.println(r.nextDouble() * «=double» + " " + (double) (r.nextLong() >> n));
  for (int n = 1; n < 9; n++) System.out.printf("%«precision»f %s%n", r.nextInt(9999) / 200.0, «=double» / n);
  { var v = «number»; System.out.println(kind(v)); } ¦ if («boolean») d = «number»; else l = «integral»;
  if («Object» instanceof «box» p && «boolean») System.out.println(kind(p));
  for (int each : list) if («boolean») list.remove(«index»); else System.out.println(each);`);

/** Statements that pay no heed to types, so that most are refused and the rest are surprising. */
export const WILD_STATEMENTS = forms(`System.out.println(kind(«anything» «operator» «anything»));
  { «type» v = «anything»; System.out.println(kind(v)); } ¦ System.out.println(kind((«type») «anything»));
  «variable» «arithmetic»= «anything»; ¦ «variable» «bits»= «anything»; ¦ «variable» «shift»= «anything»;
  «variable»«step»; ¦ System.out.println(«anything» instanceof «type»); ¦ «variable» = «=int»;
  System.out.println(kind(«boolean» ? «anything» : «anything»)); ¦ «variable» = «boolean» ? «any» : «any»;
  System.out.println(«anything» «same» «anything»); ¦ System.out.println(kind(«sign» «anything»));
  switch («any») { case «=int»: case «=char»: count++; } ¦ for («type» each : list) o = each;
  System.out.printf("%d %f%n", «any», «any»); ¦ System.out.println(Math.max(«any», «any»));
  list.remove(«any»); ¦ a[«any»] = «any»;`);

// topic: war
// level: 2
// rule: war-text
MagicalCreature a = new Dragon(
  "Bo", "Dragon", "red", 50);
String s = a.toString();
s.[[toUpperCase()|replace("fire", "ice")|toLowerCase()]];
System.out.println(
  s.contains("[[fire|ice|Bo]]"));
System.out.println(
  s.contains("[[Bo|fire|fire]]"));

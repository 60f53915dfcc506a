// topic: strings
// level: 3
StringBuilder a =
  new StringBuilder("x");
StringBuilder b = a;
String s = "x";
[[b|a]].append("y");
s.concat("y");
System.out.println([[a|b]] + " " + s);

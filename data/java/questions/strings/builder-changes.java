// topic: strings
// level: 3
var a = new StringBuilder("x");
var b = a;
String s = "x";
[[b|a]].append("y");
s.concat("y");
System.out.println([[a|b]] + " " + s);

// topic: strings
// level: 1
String a = "imp";
String b = "BAT";
[[a|a = a|a]].toUpperCase();
[[b|b|b = b]].toLowerCase();
[[b|a|a]].concat("!");
System.out.println(a + " " + b);

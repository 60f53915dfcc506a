// topic: strings
// level: 1
String a = "imp";
String b = "BAT";
[[a|a = a|a]].toUpperCase();
[[b|b|b = b]].toLowerCase();
System.out.println(a + " " + b);

// topic: strings
// level: 2
String a = " imp";
[[a|a = a]].trim();
System.out.println(a.length());
String b = a.replace("i", "u");
System.out.println(
  b.trim() == "ump");

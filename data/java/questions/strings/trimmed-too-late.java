// topic: strings
// level: 2
String a = " imp";
[[a|a = a]].trim();
String b = a.replace("i", "u");
System.out.println(
  a.equals("imp"));
System.out.println(
  b.trim() == "ump");

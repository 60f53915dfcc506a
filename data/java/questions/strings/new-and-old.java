// topic: strings
// level: 1
String a = "[[bat|owl]]";
String b = a.concat("s");
String c = [[b|a]].toUpperCase();
System.out.println(a + " " + b);
System.out.println(c);

// topic: strings
// level: 3
String a = "[[goblin|dragon]]";
String b = a.substring(3);
System.out.println(a);
System.out.println(b == "[[lin|gon]]");

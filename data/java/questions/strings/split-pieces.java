// topic: strings
// level: 2
String line = "Bo,Elf";
String[] all = line.split(",");
String s = all[[[1|0]]];
System.out.println(s == "[[Elf|Bo]]");
System.out.println(
  s.equals("[[Elf|Bo]]"));

// topic: static
// level: 1
class Bat {
  static String home = "cave";
  String name = "Al";
}
Bat a = new Bat();
Bat b = new Bat();
a.home = "[[barn|tree]]";
[[a|b]].name = "Bo";
System.out.println(Bat.home);
System.out.println([[b|a]].name);

// topic: objects
// level: 1
class Door {
  String state = "new";
  Door() { state = "shut"; }
  void open() { state = "open"; }
}
Door a = new Door();
Door b = new Door();
[[a|b]].open();
System.out.println(a.state);
System.out.println(b.state);

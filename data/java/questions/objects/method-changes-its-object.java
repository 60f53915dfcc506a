// topic: objects
// level: 1
class Door {
  int size = 1;
  boolean isOpen;
  Door() { size = [[3|8]]; }
  void open() { isOpen = true; }
}
Door a = new Door();
Door b = new Door();
[[a|b]].open();
System.out.println([[b|a]].size);
System.out.println([[b|a]].isOpen);

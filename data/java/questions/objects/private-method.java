// topic: objects
// level: 2
// ask: line
class Safe {
  private int key() { return 7; }
  int ask() { return key(); }
}
Safe a = new Safe();
int x = a.[[key|ask]]();
int y = a.[[ask|key]]();

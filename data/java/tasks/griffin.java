// task: griffin
// topic: interfaces

// given
interface Flyer { int height(); }
interface Guard {
  boolean stops(int size);
}

// solution
class Griffin
    implements Flyer, Guard {
    // wrong: extends Flyer, Guard {
    // wrong: implements Flyer {
  public int height() {
  // wrong: int height() {
  // wrong: public void height() {
    return 300;
  }
  public boolean stops(int n) {
  // wrong: boolean stops(int n) {
  // wrong: public boolean stops(long n) {
    return n < 10;
  }
}

// test
Flyer f = new Griffin();
System.out.println(f.height());

// test
Guard g = new Griffin();
System.out.println(g.stops(9));
System.out.println(g.stops(10));

// test
Guard g = new Griffin();
System.out.println(g.stops(1));
System.out.println(g.stops(25));

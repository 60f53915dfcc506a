// topic: references
// level: 3
class Bag {
  private int[] ids = {1, 2};
  int[] all() { return ids; }
}
Bag bag = new Bag();
int[] a = bag.all();
int[] b = [[a|bag.all()]];
b[0] = 9;
System.out.println(a[0]);
System.out.println(bag.all()[0]);

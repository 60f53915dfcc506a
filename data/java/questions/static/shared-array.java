// topic: static
// level: 3
class Imp {
  static int[] box = {1};
  int[] bag = {1};
}
Imp a = new Imp();
Imp b = new Imp();
int[] x = [[a|b]].box;
x[0] = 9;
[[a|b]].bag[0] = 9;
System.out.println([[b|a]].box[0]);
System.out.println([[b|a]].bag[0]);

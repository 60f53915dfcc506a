// task: otter
// topic: interfaces

// given
interface Swimmer {
  default int speed() {
    return 1;
  }
  default int swim(int time) {
    return speed() * time;
  }
}

// solution
class Otter implements Swimmer {
// fault: class Otter {
// wrong: class Otter extends Swimmer {
  public int speed() {
  // fault: public int getSpeed() {
  // wrong: int speed() {
  // wrong: public int speed(int time) {
  // wrong: public static int speed() {
    return 6;
  }
}

// test
Swimmer s = new Otter();
System.out.println(s.speed());

// test
Swimmer s = new Otter();
System.out.println(s.swim(2));
System.out.println(s.swim(5));

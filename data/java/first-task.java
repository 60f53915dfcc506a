// task: Loud ogre
// topic: overriding
// Write Ogre, a subclass of Imp. Its cry() is an imp's cry, and then "!".
// hint: super.cry() runs the method of the parent.

// given
class Imp {
  String cry() { return "eek"; }
}

// solution
class Ogre extends Imp {
  String cry() {
  // wrong: String Cry() {
  // wrong: String cry(int n) {
    return super.cry() + "!";
    // wrong: return cry() + "!";
    // wrong: return super.cry();
  }
}

// test
Imp a = new Ogre();
System.out.println(a.cry());

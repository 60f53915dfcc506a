// topic: strings
// level: 2
class Imp {
  void shout(String s) {
    s = s + "!";
  }
}
String a = "[[hi|go]]";
new Imp().shout(a);
a.[[toUpperCase()|concat("?")]];
System.out.println(a);

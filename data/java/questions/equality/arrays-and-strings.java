// topic: equality
// level: 1
int[] a = {1, 2};
int[] b = {1, 2};
String s = new String("x");
System.out.println([[a.equals(b)|s.equals("x")]]);
System.out.println([[s.equals("x")|a.equals(b)]]);

// right
class Parrot { String shout(String s) { return s.toUpperCase().concat("!"); }
String echo(String s) { return s.substring(s.length() - 2, s.length()); } }

// right
class Parrot { String shout(String s) { String r = ""; for (char c : s.toCharArray()) r += Character.toUpperCase(c); return r + '!'; }
String echo(String s) { return "" + s.charAt(s.length() - 2) + s.charAt(s.length() - 1); } }

// probe
String s = "a"; Parrot p = new Parrot();
for (int i = 0; i < 8; i++) { s += (char) ('B' + i * 7); System.out.println(p.shout(s) + p.echo(s)); }

// right
public class Wisp { final String n; final int g;
public Wisp(String a, int b) { n = a; g = b; }
public String show() { return String.format("%s %d", n, g); } }

// right
class Wisp { String text;
Wisp(String name, int glow) { text = new StringBuilder(name).append(' ').append(glow).toString(); }
String show() { return text; } }

// probe
Wisp[] all = new Wisp[6];
for (int i = 0; i < 6; i++) all[i] = new Wisp("n" + i, i * 7 - 9);
for (Wisp w : all) System.out.println(w.show() + w.show());

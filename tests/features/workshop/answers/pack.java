// right
import java.util.*;
class Pack { private final List<String> names = new ArrayList<>();
void join(String name) { if (names.indexOf(name) < 0) names.add(0, name); }
String newest() { return names.get(0); } }

// right
class Pack { ArrayList<String> seen = new ArrayList<String>(); String last;
void join(String s) { for (String each : seen) if (each.equals(s)) return; seen.add(s); last = s; }
String newest() { return last; } }

// probe
Pack a = new Pack(); Pack b = new Pack();
for (int i = 0; i < 20; i++) { a.join("w" + i * i % 7); b.join("w" + i % 4); System.out.println(a.newest() + b.newest()); }

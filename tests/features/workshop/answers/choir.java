// right
class Choir { String song(Singer[] all) { StringBuilder b = new StringBuilder(); for (int i = 0; i < all.length; i++) b.append(all[i].sing()); return b.toString(); } }
class Frog extends Singer { @Override public String sing() { return "rib"; } }

// right
class Frog extends Singer { String sing() { return "r" + "ib"; } }
class Choir { String song(Singer[] all) { return from(all, 0); }
String from(Singer[] all, int i) { return i == all.length ? "" : all[i].sing() + from(all, i + 1); } }

// probe
for (int n = 0; n < 7; n++) { Singer[] all = new Singer[n];
for (int i = 0; i < n; i++) all[i] = (i + n) % 3 == 0 ? new Frog() : i % 2 == 0 ? new Crow() : new Singer();
System.out.println(new Choir().song(all)); }

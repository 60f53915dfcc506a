// right
class Squirrel { Bag own = new Bag(0);
Squirrel(Bag b) { own.nuts = b.nuts; }
void steal(Bag b) { while (b.nuts > 0) { b.nuts--; own.nuts++; } } }

// right
class Squirrel { Bag own;
Squirrel(Bag own) { this.own = new Bag(own.nuts); }
void steal(Bag b) { int n = b.nuts; b.nuts -= n; own = new Bag(own.nuts + n); } }

// probe
for (int i = 0; i < 5; i++) for (int j = 0; j < 5; j++) { Bag a = new Bag(i); Bag b = new Bag(j);
Squirrel s = new Squirrel(a); s.steal(b); a.nuts++; s.steal(a); s.steal(b);
System.out.println(s.own.nuts + " " + a.nuts + " " + b.nuts); }

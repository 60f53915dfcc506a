// topic: references
// level: 3
// wrong: 9\n5
// wrong: 9\n0
class Imp { int hp = 5; }
Imp a = new Imp();
Imp[] all = new Imp[3];
all[0] = a;
all[1] = a;
all[0].hp = 9;
System.out.println(a.hp);
System.out.println(all[[[1|2]]].hp);

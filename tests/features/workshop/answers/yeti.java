// right
class Yeti extends Beast { Yeti() { super(); super.hp = 30; } void rest() { hurt(-5); } }

// right
class Yeti extends Beast { public Yeti() { this.hp *= 3; } public void rest() { this.hp = getHp() + 5; } }

// probe
for (int i = 0; i < 40; i += 3) { Yeti y = new Yeti(); y.hurt(i); y.rest(); y.hurt(1); y.rest(); System.out.println(y.getHp() + " " + new Beast().getHp()); }

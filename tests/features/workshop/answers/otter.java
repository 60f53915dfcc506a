// right
class Otter implements Swimmer { @Override public int speed() { return 6; } public int swim(int time) { return 6 * time; } }

// right
class Otter implements Swimmer { private int pace = 6; public int speed() { return this.pace; } }

// probe
Swimmer s = new Otter();
for (int i = 0; i < 9; i++) System.out.println(s.swim(i) + " " + s.speed());

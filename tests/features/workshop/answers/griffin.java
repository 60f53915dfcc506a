// right
class Griffin implements Guard, Flyer { @Override public int height() { return 300; } @Override public boolean stops(int size) { return size <= 9; } }

// right
abstract class Winged implements Flyer { public int height() { return 300; } }
class Griffin extends Winged implements Guard { public boolean stops(int size) { return !(size >= 10); } }

// probe
Griffin g = new Griffin();
for (int i = -1; i < 30; i++) System.out.println(((Guard) g).stops(i) + " " + ((Flyer) g).height());

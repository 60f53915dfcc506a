class Kind { static final int IMP = 1, OGRE = IMP + 1; }

class Main {
    public static void main(String[] args) {
        final int three = 3;
        switch (2) { case Kind.IMP -> System.out.println("imp"); case Kind.OGRE -> System.out.println("ogre"); case three -> System.out.println("three"); } // prints: ogre
        switch (0) {}
    }
}

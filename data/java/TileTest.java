/** The tile exercise's test program. Run it together with the classes in tiles/. */
public class TileTest {
    public static void main(String[] args) {
        report("Circle Tile",
            new CircleTile(3).matches(new CircleTile(3))
                && !new CircleTile(3).matches(new CircleTile(4)));
        report("Bamboo Tile",
            new BambooTile(3).matches(new BambooTile(3))
                && !new BambooTile(3).matches(new BambooTile(4)));
        report("Circle/Bamboo Tile", !new CircleTile(3).matches(new BambooTile(3)));
        report("Character Tile",
            new CharacterTile('3').matches(new CharacterTile('3'))
                && !new CharacterTile('3').matches(new CharacterTile('W')));
        report("Picture Tile",
            new SeasonTile("Spring").matches(new SeasonTile("Summer"))
                && new FlowerTile("Plum").matches(new FlowerTile("Orchid"))
                && !new SeasonTile("Spring").matches(new FlowerTile("Plum")));
        report("Special Case Tiles",
            new WhiteDragonTile().matches(new WhiteDragonTile())
                && new Bamboo1Tile().matches(new Bamboo1Tile())
                && !new WhiteDragonTile().matches(new Bamboo1Tile()));

        System.out.println();
        show("Circle 3", new CircleTile(3));
        show("Bamboo 3", new BambooTile(3));
        show("Character 3", new CharacterTile('3'));
        show("West Wind", new CharacterTile('W'));
        show("Spring", new SeasonTile("Spring"));
        show("White Dragon", new WhiteDragonTile());
        show("Bamboo 1", new Bamboo1Tile());
    }

    private static void report(String subject, boolean passes) {
        System.out.println(subject + " matches: " + (passes ? "PASS" : "FAIL"));
    }

    private static void show(String expected, Tile tile) {
        System.out.printf("Should print %s%20s%n", expected, tile);
    }
}

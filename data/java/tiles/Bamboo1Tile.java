public class Bamboo1Tile extends PictureTile {
    public Bamboo1Tile() {
        super("Sparrow");
    }

    @Override
    public String toString() {
        return "Bamboo 1";
    }
}

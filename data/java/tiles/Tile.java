public abstract class Tile {
    public boolean matches(Tile other) {
        return other != null && getClass() == other.getClass();
    }
}

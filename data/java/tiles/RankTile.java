public abstract class RankTile extends Tile {
    protected int rank;

    public RankTile(int rank) {
        this.rank = rank;
    }

    @Override
    public boolean matches(Tile other) {
        return super.matches(other) && rank == ((RankTile) other).rank;
    }
}

public class CharacterTile extends Tile {
    protected char symbol;

    public CharacterTile(char symbol) {
        this.symbol = symbol;
    }

    @Override
    public boolean matches(Tile other) {
        return super.matches(other) && symbol == ((CharacterTile) other).symbol;
    }

    @Override
    public String toString() {
        switch (symbol) {
            case 'N':
                return "North Wind";
            case 'E':
                return "East Wind";
            case 'W':
                return "West Wind";
            case 'S':
                return "South Wind";
            case 'C':
                return "Red Dragon";
            case 'F':
                return "Green Dragon";
            default:
                return "Character " + symbol;
        }
    }
}

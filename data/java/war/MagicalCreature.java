public class MagicalCreature {
    private String name;
    private String type;
    private String color;
    private int age;
    private boolean alive = true;

    public MagicalCreature(String name, String type, String color, int age) {
        this.name = name;
        this.type = type;
        this.color = color;
        this.age = age;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public String getType() {
        return type;
    }

    public void setType(String type) {
        this.type = type;
    }

    public String getColor() {
        return color;
    }

    public void setColor(String color) {
        this.color = color;
    }

    public int getAge() {
        return age;
    }

    public void setAge(int age) {
        this.age = age;
    }

    public boolean getAlive() {
        return alive;
    }

    public void setAlive(boolean alive) {
        this.alive = alive;
    }

    public void kill(MagicalCreature other) {
        System.out.println("I do not have the license to kill");
    }

    public void die() {
        alive = false;
    }

    @Override
    public String toString() {
        return "My name is " + name + " I am a " + color + " " + type + " I am " + age + " years old";
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
        catch (RuntimeException e) {} // does not compile: 'catch' without 'try'
    }
}

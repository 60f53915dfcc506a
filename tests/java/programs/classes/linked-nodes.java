class Node {
    int value;
    Node next;
    Node(int value, Node next) { this.value = value; this.next = next; }
    int sum() { return value + (next == null ? 0 : next.sum()); }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new Node(1, new Node(2, new Node(4, null))).sum()); // prints: 7
    }
}

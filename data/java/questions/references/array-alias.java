// topic: references
// level: 2
int[] a = {1, 2};
int[] b = a;
int[] c = {1, 2};
System.out.println([[a == c|c != b]]);
b[[[0|1]]] = [[9|7]];
System.out.println(a[[[0|1]]]);

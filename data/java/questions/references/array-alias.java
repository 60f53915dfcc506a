// topic: references
// level: 2
int[] a = {1, 2};
int[] b = a;
int[] c = {[[9, 2|1, 7]]};
b[[[0|1]]] = [[9|7]];
System.out.println(a[[[0|1]]]);
System.out.println([[b == c|a == c]]);

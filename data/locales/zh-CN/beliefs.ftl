## Each wrong belief has a name, a sentence about the code at hand, and a lesson

belief-name-fields-shared = 对象共用字段
belief-here-fields-shared = { $field } 不是静态字段，所以每个 { $class } 都有自己的一份。
belief-lesson-fields-shared = 每次 `new` 都会创建一个有自己字段的对象。如果 `a` 和 `b` 来自两次 `new`，`a.hp = 1` 不会改变 `b.hp`。
belief-name-name-means-field = 名字总是指字段
belief-here-name-means-field = 这里有个参数或局部变量也叫 { $name }。没有 `this.` 时，赋值给的是它，而不是字段。
belief-lesson-name-means-field = 参数会遮住同名字段。在 `Imp(int hp)` 中，`hp = hp` 什么都不改变，`this.hp = hp` 才会设置字段。
belief-name-initializer-runs-last = 字段初始值会盖过构造器
belief-here-initializer-runs-last = { $class } 的字段先得到声明时的值，之后才运行构造器的主体。
belief-lesson-initializer-runs-last = 先设字段初始值，再运行构造器主体。有 `int hp = 5;` 且构造器里写了 `hp = 9;` 时，新对象的值是 9。
belief-name-free-constructor-stays = 总有一个无参构造器
belief-here-free-constructor-stays = { $class } 有自己的构造器，所以 Java 不会再添加无参构造器。
belief-lesson-free-constructor-stays = 只有类没有任何构造器时，Java 才会添加无参构造器。一旦写了 `Imp(int hp)`，`new Imp()` 就无法编译。
belief-name-private-is-open = 拿到对象就能访问私有成员
belief-here-private-is-open = { $member } 是私有的，只有 { $class } 内部的代码能使用它。
belief-lesson-private-is-open = 有 `private int hp;` 时，`a.hp` 只在这个类内部能编译。其他代码必须调用方法，例如 `a.getHp()`。
belief-name-assignment-copies = 赋值会复制对象
belief-here-assignment-copies = 赋值不会复制 { $class }。之后两处指向的是同一个对象。
belief-lesson-assignment-copies = 变量保存的是指向对象的箭头。`b = a` 之后有两个箭头、一个对象，所以 `b.hp = 1` 也会改变 `a.hp`。
belief-name-passing-copies = 传参会复制对象
belief-here-passing-copies = 参数指向的就是调用者的那个 { $class }，不会产生副本。
belief-lesson-passing-copies = 方法得到的是指向调用者对象的箭头。如果 `hit(Imp x)` 里写了 `x.hp = 0`，那么 `hit(a)` 之后 `a.hp` 就是 0。
belief-name-returning-copies = 方法返回的是副本
belief-here-returning-copies = { $method } 返回的是这个 { $class } 本身的引用，不会复制。
belief-lesson-returning-copies = `return` 交出的是指向同一对象的箭头。`Imp b = list.get(0)` 之后，`b.hp = 1` 会改变列表里的对象。
belief-name-parameter-changes-caller = 给参数赋值会改变调用者的变量
belief-here-parameter-changes-caller = { $method } 只是给自己的参数赋值，调用者的变量保持原样。
belief-lesson-parameter-changes-caller = 参数是一个新变量。如果 `reset(Imp x)` 里写了 `x = new Imp()`，`reset(a)` 之后 `a` 仍指向原来的对象。
belief-name-same-compares-contents = == 比较内容
belief-here-same-compares-contents = 这是两个内容相同的 { $class } 对象。`==` 和 `!=` 只看它们是不是同一个对象。
belief-lesson-same-compares-contents = `==` 问的是两个箭头是否指向同一个对象。`new String("a") == "a"` 为假。比较内容请用 `equals`。
belief-name-strings-change = 字符串的方法会改变它
belief-here-strings-change = { $method } 返回一个新字符串，原来的字符串保持不变。
belief-lesson-strings-change = 字符串永远不会变。单写 `s.toUpperCase();` 不会影响 `s`。要保留结果，请写 `s = s.toUpperCase();`。
belief-name-removal-leaves-gap = 从列表删除会留下空位
belief-here-removal-leaves-gap = 删除下标 { $index } 的元素后，列表变短，后面的元素依次前移。
belief-lesson-removal-leaves-gap = 列表会自动合拢。`[a, b, c]` 在 `remove(0)` 之后变成 `[b, c]`：大小是 2，`get(0)` 是 `b`。
belief-name-add-replaces = 在下标处添加会替换原元素
belief-here-add-replaces = 带下标的 `add` 是插入，后面的元素会后移。只有 `set` 才会替换。
belief-lesson-add-replaces = 对 `[a, b]` 来说，`add(0, x)` 得到 `[x, a, b]`，`set(0, x)` 得到 `[x, b]`。
belief-name-list-stores-copy = 列表保存的是副本
belief-here-list-stores-copy = `add` 放进列表的就是那个 { $class } 的引用，不会复制。
belief-lesson-list-stores-copy = 列表保存的是箭头。`list.add(a)` 和 `a.hp = 1` 之后，`list.get(0).hp` 也是 1。
belief-name-remove-by-value = 按数字删除会删掉那个值
belief-here-remove-by-value = 传给 `remove` 的 `int` 是下标。删掉的是下标 { $index } 的元素，而不是值 { $index }。
belief-lesson-remove-by-value = 对 `[1, 5]` 来说，`remove(1)` 删掉的是下标 1 处的 5。要按值删除，请写 `remove(Integer.valueOf(1))`。
belief-name-static-per-object = 每个对象都有自己的静态字段
belief-here-static-per-object = { $field } 是静态的，只有一份，所有 { $class } 共用。
belief-lesson-static-per-object = 静态字段属于类。有 `static int n;` 时，`a.n`、`b.n` 和 `Imp.n` 都是同一个变量。
belief-name-static-sees-object = 静态代码能直接用对象的成员
belief-here-static-sees-object = { $name } 需要一个对象，而那个位置没有对象。
belief-lesson-static-sees-object = 静态方法运行时没有对象，所以没有 `this`。它不能写 `hp`，但有了 `Imp x` 就可以写 `x.hp`。
belief-name-subclass-sees-private = 子类能访问私有成员
belief-here-subclass-sees-private = { $member } 是 { $class } 私有的，连子类也不能直接使用。
belief-lesson-subclass-sees-private = 子类对象拥有父类的私有字段，但子类的代码不能直接写它们。请调用 `getHp()`，或把字段设为 `protected`。
belief-name-instanceof-exact-class = instanceof 只认确切的类
belief-here-instanceof-exact-class = 每个 { $from } 也都是 { $to }，所以那个 `instanceof` 为真。
belief-lesson-instanceof-exact-class = 对象的类及其上面的每个类型都会让 `instanceof` 为真。如果 `Ogre extends Imp`，那么 `new Ogre() instanceof Imp` 为真。
belief-name-one-level-only = 继承只有一层
belief-here-one-level-only = 通过中间的类型，{ $from } 也是 { $to }。
belief-lesson-one-level-only = 类型会一直往下传。如果 `Troll extends Ogre` 且 `Ogre extends Imp`，那么每个 `Troll` 都是 `Imp`。
belief-name-parent-constructor-skipped = 父类构造器不会运行
belief-here-parent-constructor-skipped = { $class } 的构造器会先调用 { $parent } 的 `super()`，即使没有写出来。
belief-lesson-parent-constructor-skipped = 构造器如果不以 `super(…)` 或 `this(…)` 开头，Java 会在那里加上 `super();`。所以父类必须有无参构造器，而且它会运行。
belief-name-parent-constructor-last = 父类构造器最后运行
belief-here-parent-constructor-last = { $parent } 的构造器先运行完，{ $class } 构造器的其余部分才运行。
belief-lesson-parent-constructor-last = 对象是自上而下构造的。如果 `Ogre extends Imp`，`new Ogre()` 先运行 `Imp()` 的主体，再运行 `Ogre()` 的主体。
belief-name-constructors-inherited = 构造器会被继承
belief-here-constructors-inherited = { $class } 不会继承 { $parent } 的构造器。它需要自己的构造器来调用 `super(…)`。
belief-lesson-constructors-inherited = 即使父类有 `Imp(int hp)`，`new Ogre(5)` 也需要构造器 `Ogre(int hp)`，其中可以写 `super(hp);`。
belief-name-fields-before-parent = 子类字段先于父类构造器赋值
belief-here-fields-before-parent = { $parent } 的构造器运行完之后，{ $class } 的字段才得到声明时的值。
belief-lesson-fields-before-parent = 顺序是：父类构造器、本类字段初始值、本类构造器主体。构造父类时，子类的 `int hp = 5;` 还是 0。
belief-name-declared-type = 变量的类型决定调用哪个方法
belief-here-declared-type = 不管变量是什么类型，都由对象自己的类决定运行哪个方法。所以运行的是 { $real }，而不是 { $wrong }。
belief-lesson-declared-type = 要看 `new` 后面是什么。`Imp a = new Ogre();` 之后，只要 `Ogre` 有 `cry`，`a.cry()` 就运行它。
belief-name-call-stays-in-parent = 父类里的调用只留在父类
belief-here-call-stays-in-parent = 在继承来的代码里，`this` 仍是同一个对象。所以调用到的是 { $real }，而不是 { $wrong }。
belief-lesson-call-stays-in-parent = `cry()` 就是 `this.cry()`，查找从对象的类开始。如果 `Imp.greet` 在一个 `Ogre` 上调用 `cry()`，运行的是 `Ogre.cry`。
belief-name-super-goes-to-top = super 直达最顶层的类
belief-here-super-goes-to-top = `super` 取的是往上最近的版本，也就是 { $real }，而不是 { $wrong }。
belief-lesson-super-goes-to-top = `super` 只往上走一层。如果 `Troll extends Ogre` 且 `Ogre extends Imp`，`Troll` 里的 `super.cry()` 运行的就是 `Ogre` 会运行的版本。
belief-name-private-overridden = 私有方法会被重写
belief-here-private-overridden = { $real } 是私有的，所以 { $wrong } 没有重写它，只是一个同名的方法。
belief-lesson-private-overridden = 子类不能重写它看不到的方法。如果 `Imp.cry` 是私有的，`Imp` 内部的 `cry()` 调用总是运行它。
belief-name-override-is-free = 重写时可以随意改动
belief-here-override-is-free = { $method } 必须遵守 { $parent } 的声明：不能降低访问权限，不能返回无关的类型，也不能替换 `final` 方法。
belief-lesson-override-is-free = 父类方法能用的地方，重写的方法也必须能用。`public int hp()` 必须保持 `public` 并返回 `int`。接口的方法不写也是 `public`。
belief-name-override-runs-parent = 重写的方法也会运行父类的方法体
belief-here-override-runs-parent = { $real } 取代了 { $wrong }，后者只有被 `super` 调用时才运行。
belief-lesson-override-runs-parent = 一次调用只运行一个方法体。如果 `Ogre` 重写了 `cry`，只有写了 `super.cry()`，父类的方法体才会运行。
belief-name-compiler-sees-object = 编译器看得到对象的类
belief-here-compiler-sees-object = 对象的类是 { $from }，但编译器只看得到变量的类型 { $to }。
belief-lesson-compiler-sees-object = 变量的类型决定你能调用什么。`Imp a = new Ogre();` 之后，只有 `Ogre` 才有的方法要写成 `((Ogre) a).smash()`。
belief-name-fields-overridden = 字段会被重写
belief-here-fields-overridden = 这个对象有两个叫 { $field } 的字段。把它看作 { $parent } 的代码用的是那一个，而不是 { $class } 的。
belief-lesson-fields-overridden = 只有方法会被重写。如果两个类都声明了 `hp`，`Imp a = new Ogre();` 之后，`a.hp` 是 `Imp` 的字段。
belief-name-statics-overridden = 静态方法会被重写
belief-here-statics-overridden = 静态方法由编译器按声明的类型选定。所以运行的是 { $real }，而不是 { $wrong }。
belief-lesson-statics-overridden = 静态方法不看对象。`Imp a = new Ogre();` 之后，静态的 `a.kind()` 就是 `Imp.kind()`。
belief-name-cast-converts-object = 强制转换会改变对象
belief-here-cast-converts-object = 转换成 { $to } 只是检查对象，它的类仍然是 { $from }。
belief-lesson-cast-converts-object = 对象的类永远不变。`(Imp) ogre` 运行的仍是 `Ogre` 的方法，而 `(Ogre) new Imp()` 会抛出异常。
belief-name-upcast-needs-cast = 向上转型需要强制转换
belief-here-upcast-needs-cast = 每个 { $from } 也都是 { $to }，所以不用强制转换就能放在那里。
belief-lesson-upcast-needs-cast = 向上总是安全的。如果 `Ogre extends Imp`，`Imp a = new Ogre();` 直接就能编译。
belief-name-downcast-needs-none = 向下转型不需要强制转换
belief-here-downcast-needs-none = 不是每个 { $from } 都是 { $to }，所以不写强制转换，编译器就会拒绝。
belief-lesson-downcast-needs-none = 不管对象是什么，向下都需要强制转换。`Imp a = new Ogre();` 之后要写 `Ogre b = (Ogre) a;`。
belief-name-abstract-has-objects = 抽象类可以实例化
belief-here-abstract-has-objects = { $class } 是抽象类，不能用 `new` 创建。
belief-lesson-abstract-has-objects = 有 `abstract class Pet` 时，即使每个方法都有方法体，`new Pet()` 也无法编译。请创建子类：`Pet p = new Cat();`。
belief-name-abstract-is-no-type = 抽象类型不能做变量的类型
belief-here-abstract-is-no-type = `new` 不能直接创建 { $to }，但这个类型的变量可以保存任何 { $from }。
belief-lesson-abstract-is-no-type = 抽象类和接口都可以做变量、参数和数组的类型。`Pet p = new Cat();` 能编译，只有 `new Pet()` 不能。
belief-name-abstract-is-optional = 抽象方法可以不实现
belief-here-abstract-is-optional = { $type } 不是抽象类，所以必须为 { $parent } 的 { $method } 提供方法体。
belief-lesson-abstract-is-optional = 不是 `abstract` 的类必须为继承来的每个抽象方法提供参数相同的方法体，即使没人调用它。
belief-name-default-wins = 接口的默认方法优先
belief-here-default-wins = { $wrong } 只是后备。这里由 { $real } 取代它。
belief-lesson-default-wins = 只有更近的地方都没有方法体时，`default` 方法才会运行。类的方法优先，哪怕是继承来的；子接口的方法也优先。
belief-name-object-picks-overload = 对象的类决定用哪个重载
belief-here-object-picks-overload = 编译器按参数声明的类型选择重载。所以运行的是 { $real }，而不是 { $wrong }。
belief-lesson-object-picks-overload = 重载在程序运行之前就选好了。`Imp a = new Ogre();` 之后，即使有 `feed(Ogre)`，`feed(a)` 调用的也是 `feed(Imp)`。
belief-name-first-overload = 用第一个匹配的重载
belief-here-first-overload = 方法的先后顺序无关紧要。{ $real } 比 { $wrong } 更贴合。
belief-lesson-first-overload = 在匹配的重载中，Java 选最贴合的。不管 `f(double)` 和 `f(int)` 谁先谁后，`f(1)` 都调用 `f(int)`。
belief-name-overload-overrides = 同名就算重写
belief-here-overload-overrides = { $wrong } 的参数与 { $real } 不同，所以没有重写它。
belief-lesson-overload-overrides = 重写要求参数类型相同。`equals(Imp o)` 只是重载了 `equals(Object o)`。写上 `@Override`，编译器就会帮你检查。
belief-name-equals-compares-fields = 继承来的 equals 会比较字段
belief-here-equals-compares-fields = 这里 { $class } 用的是 `Object` 的 `equals`，只有同一个对象才为真。
belief-lesson-equals-compares-fields = 类没有重写 `equals(Object)` 之前，它和 `==` 一样。所以 `new Imp().equals(new Imp())` 为假。
belief-name-equals-is-same = equals 和 == 一样
belief-here-equals-is-same = 这里由 { $real } 决定。对两个不同的对象，它也可以为真。
belief-lesson-equals-is-same = 类可以重写 `equals` 来比较内容，`String` 就是这样：`new String("a").equals("a")` 为真。列表的 `contains` 和 `remove` 也会用到它。

## Each wrong belief has a name, a sentence about the code at hand, and a lesson

belief-name-fields-shared = Objects share their fields
belief-here-fields-shared = Each { $class } has its own { $field }, because the field is not static.
belief-lesson-fields-shared = Each `new` makes an object with its own fields. If `a` and `b` come from two `new`s, `a.hp = 1` leaves `b.hp` as it was.
belief-name-name-means-field = A name always means the field
belief-here-name-means-field = A parameter or local variable is also called { $name } here. Without `this.` the assignment goes to it, and not to the field.
belief-lesson-name-means-field = A parameter hides a field of the same name. In `Imp(int hp)`, `hp = hp` changes nothing, and `this.hp = hp` sets the field.
belief-name-initializer-runs-last = A field's first value beats the constructor
belief-here-initializer-runs-last = The fields of { $class } get their declared values first. The body of its constructor runs after that.
belief-lesson-initializer-runs-last = Field values come first, and then the constructor's body. With `int hp = 5;` and a constructor that says `hp = 9;`, a new object has 9.
belief-name-free-constructor-stays = There is always an empty constructor
belief-here-free-constructor-stays = { $class } has a constructor of its own, so Java does not add one without arguments.
belief-lesson-free-constructor-stays = Java adds an empty constructor only to a class that has none. Once you write `Imp(int hp)`, `new Imp()` no longer compiles.
belief-name-private-is-open = Whoever has the object sees private members
belief-here-private-is-open = { $member } is private, so only code inside { $class } can use it.
belief-lesson-private-is-open = With `private int hp;`, `a.hp` compiles only inside that class. Other code must call a method, such as `a.getHp()`.
belief-name-assignment-copies = Assignment copies the object
belief-here-assignment-copies = Assigning does not copy the { $class }. Both places then refer to the same object.
belief-lesson-assignment-copies = A variable holds an arrow to an object. After `b = a` there are two arrows and one object, so `b.hp = 1` also changes `a.hp`.
belief-name-passing-copies = Passing copies the object
belief-here-passing-copies = The parameter refers to the caller's own { $class }. No copy is made.
belief-lesson-passing-copies = A method gets an arrow to the caller's object. If `hit(Imp x)` says `x.hp = 0`, then after `hit(a)`, `a.hp` is 0.
belief-name-returning-copies = A method returns a copy
belief-here-returning-copies = { $method } returns a reference to the { $class } itself, and makes no copy.
belief-lesson-returning-copies = `return` hands out an arrow to the same object. After `Imp b = list.get(0)`, `b.hp = 1` changes the object in the list.
belief-name-parameter-changes-caller = Assigning a parameter changes the caller's variable
belief-here-parameter-changes-caller = { $method } assigns to its own parameter. The caller's variable keeps what it held.
belief-lesson-parameter-changes-caller = A parameter is a new variable. If `reset(Imp x)` says `x = new Imp()`, then after `reset(a)`, `a` still refers to its old object.
belief-name-same-compares-contents = == compares contents
belief-here-same-compares-contents = These are two { $class } objects with the same contents. `==` and `!=` ask only whether they are one object.
belief-lesson-same-compares-contents = `==` asks whether two arrows point to one object. `new String("a") == "a"` is false. For the contents, use `equals`.
belief-name-strings-change = A string's methods change it
belief-here-strings-change = { $method } returns a new string. The string that it was called on stays as it was.
belief-lesson-strings-change = A string never changes. `s.toUpperCase();` alone does nothing to `s`. Keep the result with `s = s.toUpperCase();`.
belief-name-removal-leaves-gap = Removing from a list leaves a gap
belief-here-removal-leaves-gap = When the item at index { $index } is removed, the list gets shorter and any later items move down.
belief-lesson-removal-leaves-gap = A list closes up. If it is `[a, b, c]`, then after `remove(0)` it is `[b, c]`: its size is 2, and `get(0)` is `b`.
belief-name-add-replaces = Adding at an index replaces
belief-here-add-replaces = `add` with an index inserts, and moves the later items along. Only `set` replaces an item.
belief-lesson-add-replaces = On `[a, b]`, `add(0, x)` gives `[x, a, b]`, and `set(0, x)` gives `[x, b]`.
belief-name-list-stores-copy = A list stores a copy
belief-here-list-stores-copy = `add` puts a reference to that very { $class } into the list, and makes no copy.
belief-lesson-list-stores-copy = A list holds arrows. After `list.add(a)` and `a.hp = 1`, `list.get(0).hp` is 1 too.
belief-name-remove-by-value = Removing a number removes that value
belief-here-remove-by-value = An `int` given to `remove` is an index. It removes the item at index { $index }, and not the value { $index }.
belief-lesson-remove-by-value = On `[1, 5]`, `remove(1)` takes out the 5, which is at index 1. For the value, write `remove(Integer.valueOf(1))`.
belief-name-static-per-object = Each object has its own static field
belief-here-static-per-object = { $field } is static, so there is only one, which every { $class } shares.
belief-lesson-static-per-object = A static field belongs to the class. With `static int n;`, the names `a.n`, `b.n` and `Imp.n` all mean one variable.
belief-name-static-sees-object = Static code can use an object's members
belief-here-static-sees-object = { $name } needs an object, and at that place there is none.
belief-lesson-static-sees-object = A static method runs without an object, so it has no `this`. It cannot say `hp`, but given an `Imp x` it can say `x.hp`.
belief-name-subclass-sees-private = A subclass sees private members
belief-here-subclass-sees-private = { $member } is private to { $class }, so not even a subclass can use it by name.
belief-lesson-subclass-sees-private = A subclass's object has its parent's private fields, but its code cannot name them. Call `getHp()`, or make the field `protected`.
belief-name-instanceof-exact-class = instanceof means the exact class
belief-here-instanceof-exact-class = Every { $from } also has the type { $to }, so that `instanceof` is true.
belief-lesson-instanceof-exact-class = `instanceof` is true for the object's class and for every type above it. If `Ogre extends Imp`, then `new Ogre() instanceof Imp` is true.
belief-name-one-level-only = Inheritance goes only one level
belief-here-one-level-only = { $from } has the type { $to } too, through the type between them.
belief-lesson-one-level-only = Types pass all the way down. If `Troll extends Ogre` and `Ogre extends Imp`, every `Troll` is an `Imp`.
belief-name-parent-constructor-skipped = The parent's constructor does not run
belief-here-parent-constructor-skipped = A constructor of { $class } first calls `super()` in { $parent }, even though nobody wrote that.
belief-lesson-parent-constructor-skipped = Unless a constructor begins with `super(…)` or `this(…)`, Java puts `super();` there. So the parent must have an empty constructor, and it runs.
belief-name-parent-constructor-last = The parent's constructor runs last
belief-here-parent-constructor-last = The constructor of { $parent } finishes before the rest of the constructor of { $class } runs.
belief-lesson-parent-constructor-last = An object is built from the top down. If `Ogre extends Imp`, then `new Ogre()` runs the body of `Imp()`, and then that of `Ogre()`.
belief-name-constructors-inherited = Constructors are inherited
belief-here-constructors-inherited = { $class } does not inherit the constructors of { $parent }. It needs its own, which call `super(…)`.
belief-lesson-constructors-inherited = Even if the parent has `Imp(int hp)`, `new Ogre(5)` needs a constructor `Ogre(int hp)`, which can say `super(hp);`.
belief-name-fields-before-parent = A subclass's fields are set before the parent is built
belief-here-fields-before-parent = The fields of { $class } get their declared values only after the constructor of { $parent } has finished.
belief-lesson-fields-before-parent = The order is the parent's constructor, the class's own field values, and its constructor's body. While the parent is built, a subclass's `int hp = 5;` is still 0.
belief-name-declared-type = The variable's type picks the method
belief-here-declared-type = The object's own class picks the body, whatever the variable's type is. So { $real } runs, and not { $wrong }.
belief-lesson-declared-type = Look at what follows `new`. After `Imp a = new Ogre();`, `a.cry()` runs the `cry` of `Ogre`, if it has one.
belief-name-call-stays-in-parent = A call inside the parent stays in the parent
belief-here-call-stays-in-parent = Inside inherited code, `this` is still the same object. So the call reaches { $real }, and not { $wrong }.
belief-lesson-call-stays-in-parent = `cry()` means `this.cry()`, and the search starts at the object's class. If `Imp.greet` calls `cry()` on an `Ogre`, then `Ogre.cry` runs.
belief-name-super-goes-to-top = super goes to the top class
belief-here-super-goes-to-top = `super` takes the nearest version above. That is { $real }, and not { $wrong }.
belief-lesson-super-goes-to-top = `super` goes up one step. If `Troll extends Ogre` and `Ogre extends Imp`, then `super.cry()` in `Troll` runs what an `Ogre` would.
belief-name-private-overridden = Private methods are overridden
belief-here-private-overridden = { $real } is private, so { $wrong } does not override it. It is another method with the same name.
belief-lesson-private-overridden = A subclass cannot override what it cannot see. If `Imp.cry` is private, a call of `cry()` inside `Imp` always runs that one.
belief-name-override-is-free = An override may change anything
belief-here-override-is-free = { $method } must keep to what { $parent } declares: it cannot be less open, give an unrelated type, or replace a `final` method.
belief-lesson-override-is-free = An override must work wherever the parent's method does. `public int hp()` must stay `public` and return an `int`. An interface's methods are `public` without saying so.
belief-name-override-runs-parent = An override also runs the parent's body
belief-here-override-runs-parent = { $real } replaces { $wrong }, which runs only where `super` calls it.
belief-lesson-override-runs-parent = One call runs one body. If `Ogre` overrides `cry`, the parent's body runs only if the override says `super.cry()`.
belief-name-compiler-sees-object = The compiler sees the object's class
belief-here-compiler-sees-object = The object's class is { $from }, but the compiler sees only the variable's type, { $to }.
belief-lesson-compiler-sees-object = The variable's type decides what you may call. After `Imp a = new Ogre();`, a method that only `Ogre` has needs `((Ogre) a).smash()`.
belief-name-fields-overridden = Fields are overridden
belief-here-fields-overridden = The object has two fields called { $field }. Code that sees it as { $parent } uses that one, and not the one of { $class }.
belief-lesson-fields-overridden = Only methods are overridden. If both classes declare `hp`, then after `Imp a = new Ogre();`, `a.hp` is the field of `Imp`.
belief-name-statics-overridden = Static methods are overridden
belief-here-statics-overridden = The compiler picks a static method by the declared type. So { $real } runs, and not { $wrong }.
belief-lesson-statics-overridden = A static method ignores the object. After `Imp a = new Ogre();`, a static `a.kind()` means `Imp.kind()`.
belief-name-cast-converts-object = A cast changes the object
belief-here-cast-converts-object = A cast to { $to } only checks the object. Its class stays { $from }.
belief-lesson-cast-converts-object = An object keeps its class for life. `(Imp) ogre` still runs the methods of `Ogre`, and `(Ogre) new Imp()` throws an exception.
belief-name-upcast-needs-cast = An upcast needs a cast
belief-here-upcast-needs-cast = Every { $from } also has the type { $to }, so it fits there without a cast.
belief-lesson-upcast-needs-cast = Going up is always safe. If `Ogre extends Imp`, then `Imp a = new Ogre();` compiles as it is.
belief-name-downcast-needs-none = A downcast needs no cast
belief-here-downcast-needs-none = Not every { $from } has the type { $to }, so the compiler refuses it without a cast.
belief-lesson-downcast-needs-none = Going down needs a cast, whatever the object is. After `Imp a = new Ogre();`, write `Ogre b = (Ogre) a;`.
belief-name-abstract-has-objects = An abstract class can be made
belief-here-abstract-has-objects = { $class } is abstract, so `new` cannot make one.
belief-lesson-abstract-has-objects = With `abstract class Pet`, `new Pet()` never compiles, even if every method has a body. Make a subclass: `Pet p = new Cat();`.
belief-name-abstract-is-no-type = An abstract type cannot be a variable's type
belief-here-abstract-is-no-type = `new` cannot make a plain { $to }, but a variable of that type can hold any { $from }.
belief-lesson-abstract-is-no-type = Abstract classes and interfaces are good types for variables, parameters and arrays. `Pet p = new Cat();` compiles, and only `new Pet()` does not.
belief-name-abstract-is-optional = Abstract methods may be left out
belief-here-abstract-is-optional = { $type } is not abstract, so it needs a body for { $method } of { $parent }.
belief-lesson-abstract-is-optional = A class that is not `abstract` needs a body for every abstract method that it inherits, with the same parameters, even if nobody calls it.
belief-name-default-wins = An interface's default method wins
belief-here-default-wins = { $wrong } is only a fallback. { $real } takes its place here.
belief-lesson-default-wins = A `default` method runs only if nothing nearer has a body. A class's method wins, even an inherited one, and so does that of a subinterface.
belief-name-object-picks-overload = The object's class picks the overload
belief-here-object-picks-overload = The compiler picks an overload by the arguments' declared types. So { $real } runs, and not { $wrong }.
belief-lesson-object-picks-overload = An overload is chosen before the program runs. After `Imp a = new Ogre();`, `feed(a)` calls `feed(Imp)`, even if there is a `feed(Ogre)`.
belief-name-first-overload = The first overload that fits is used
belief-here-first-overload = The order of the methods does not matter. { $real } fits more closely than { $wrong }.
belief-lesson-first-overload = Of the overloads that fit, Java takes the closest. With `f(double)` and `f(int)` in any order, `f(1)` calls `f(int)`.
belief-name-overload-overrides = The same name is enough to override
belief-here-overload-overrides = { $wrong } has other parameters than { $real }, so it does not override it.
belief-lesson-overload-overrides = An override needs the same parameter types. `equals(Imp o)` only overloads `equals(Object o)`. Write `@Override`, and the compiler checks it for you.
belief-name-equals-compares-fields = The inherited equals compares fields
belief-here-equals-compares-fields = Here { $class } uses the `equals` of `Object`, which is true only for the very same object.
belief-lesson-equals-compares-fields = Until a class overrides `equals(Object)`, it works like `==`. So `new Imp().equals(new Imp())` is false.
belief-name-equals-is-same = equals is the same as ==
belief-here-equals-is-same = { $real } decides here. It can be true for two separate objects.
belief-lesson-equals-is-same = A class can override `equals` to compare contents, as `String` does: `new String("a").equals("a")` is true. A list's `contains` and `remove` use it too.

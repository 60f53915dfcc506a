## A program that does not compile. Each sentence says what is wrong, and then what to try.

java-mistake-expected = Java expects { $token } here. Check the end of this line.
java-mistake-unexpected = Java does not expect { $token } here. Look for a missing or an extra sign just before it.
java-mistake-ends-early = The code ends too early. Check that every bracket that opens also closes.
java-mistake-unclosed-string = A quote opens here and does not close. Close it on the same line.
java-mistake-unclosed-comment = This comment never ends. End it with `*/`.
java-mistake-bad-character = The character { $character } is not Java. Delete it, or type the plain sign in its place.
java-mistake-bad-literal = Java cannot read { $literal }. Single quotes hold one character, text needs double quotes, and a backslash is written twice.
java-mistake-number-out-of-range = The number { $literal } does not fit its type. A whole number too big for an `int` needs an `L` at its end.
java-mistake-not-a-statement = This does nothing on its own. To call a method, add `()`. To keep a value, assign it with `=`.
java-mistake-declaration-needs-block = A variable cannot be declared here. Put braces around the body, or declare it earlier.
java-mistake-outside-class = This is outside every class. Move it into a class, or look above it for a brace that closes too early.
java-mistake-class-after-statements = A class comes after this statement. Put all the classes first, and then the statements.
java-mistake-no-return-type = { $name } needs a return type, such as `void`. If it is a constructor, give it exactly the name of its class.
java-mistake-try-alone = A `try` needs a `catch` or a `finally` after it. Add one.
java-mistake-else-if = Java writes `else if` as two words. Use that in place of the word before the condition.
java-mistake-statement-in-class = A statement cannot stand directly in a class. Move it into a method or a constructor, or look above it for a brace that closes too early.
java-mistake-mixed-cases = This `switch` mixes `:` and `->`. Use the same one for every case.
java-mistake-bad-var = `var` works only for one local variable whose value shows its type. Write the type instead.
java-mistake-bad-modifier = { $modifier } is not allowed here. Remove it, or check that the method above has its closing brace.
java-mistake-duplicate = { $name } is already declared. Use the one that exists, or choose another name.
java-mistake-wrong-file-name = The public class { $name } must be in a file with the same name. Rename the file, or remove `public`.
java-mistake-unknown-class = Java finds nothing called { $name }. Check its spelling and capitals, and that it is declared or imported.
java-mistake-cyclic-inheritance = { $type } inherits from itself. Change one of the `extends` that lead back to it.
java-mistake-cannot-extend = { $type } is final, so nothing can extend it. Keep one in a field instead.
java-mistake-extends-interface = { $type } is an interface. Write `implements` in place of `extends`.
java-mistake-not-an-interface = { $type } is a class, and only an interface can stand here. A class inherits from a class with `extends`.
java-mistake-bad-type-arguments = { $type } does not take these types in `<>`. A list takes one, and most classes take none.
java-mistake-primitive-type-argument = Only a class can stand in `<>`. Write { $box } in place of { $type }.
java-mistake-generic-array = Java cannot make an array of a type with `<>`. Use a list of lists.
java-mistake-needs-body = { $method } has no body. Remove the `;` and add braces, or mark it `abstract`.
java-mistake-has-body = { $method } is abstract, so it cannot have a body. End it with `;`, or in an interface mark it `default`.
java-mistake-not-implemented = { $type } has no body for { $method } of { $parent }. Write it with the same parameters and return type, or make the class `abstract`.
java-mistake-overrides-nothing = { $method } overrides nothing. Its name and its parameters' types must be exactly those of a parent's method that is not static.
java-mistake-overrides-final = { $method } is final in { $parent }, so it cannot be overridden. Choose another name, or remove `final` there.
java-mistake-override-static = { $method } must be `static` both here and in { $parent }, or in neither.
java-mistake-override-weaker = { $method } is less visible here than in { $parent }. Make it `public`.
java-mistake-override-result = { $method } returns { $type } in { $parent }. Give it that return type here too.
java-mistake-override-throws = { $method } cannot throw { $type }, because it does not in { $parent }. Catch it inside the method.
java-mistake-conflicting-methods = { $type } has two versions of { $method } that do not fit together. Write one that overrides both, or rename one.
java-mistake-recursive-constructor = This constructor ends up calling itself. Let one of the constructors start without `this(…)`.
java-mistake-given-misfit = The built-in class { $name } does not work with a class that you replaced. Give yours the usual constructor and methods, or write { $name } yourself too.
java-mistake-unknown-variable = There is no variable { $name } here. Check its spelling and capitals, and that it is declared before this line and outside any braces that have closed.
java-mistake-unknown-field = { $type } has no field { $name }. Check its spelling. If it is a method, add `()`.
java-mistake-unknown-method = { $type } has no method { $name }. Check its spelling and capitals. If only a subclass has it, you need a cast, because the compiler sees the variable's type.
java-slip-new = There is no method { $name } here. To make an object of a class, write `new` before it. A method's name usually begins with a small letter.
java-slip-condition = This has the type { $from }, and Java needs `true` or `false` here. To compare two values, write `==` and not `=`.
java-mistake-wrong-arguments = There is no { $given }. There is { $method }, so check the number, the order and the types of the arguments.
java-mistake-ambiguous = { $name } could mean more than one thing here. Cast an argument, or put the class's name before it.
java-mistake-no-parent-constructor = { $parent } has no constructor without arguments that this class can use. Write a constructor that starts with `super(…)` and the arguments.
java-mistake-not-visible = { $type } does not let this code use { $name }. Use one of its public methods, such as a getter.
java-mistake-needs-object = { $name } belongs to an object, and there is none here. Make one with `new` and use that, or make the member `static`.
java-mistake-interface-static = { $name } is a static method of an interface. Call it on { $type }, and not on an object.
java-mistake-before-super = { $name } cannot be used until the parent's constructor has run. Pass a parameter or a constant instead.
java-mistake-misplaced-constructor-call = `super(…)` and `this(…)` can only be the first statement of a constructor. Move it there, and check that the constructor has no return type.
java-mistake-abstract-new = { $type } is abstract, so `new` cannot make one. Make an object of one of its subclasses.
java-mistake-abstract-super = { $method } is abstract in the parent, so `super` has no body to run. Remove this call.
java-mistake-forward-reference = The field { $name } is used before it is declared. Move its declaration above this line.
java-mistake-void-value = This method is `void`, so it gives no value to use. Call it on its own line, or let it return something.
java-mistake-mismatch = This has the type { $from }, and Java needs { $to } here. Change the value, or the type that was declared.
java-mistake-needs-cast = Not every { $from } fits the type { $to }. If you are sure of this one, cast it by writing ({ $to }) before it.
java-mistake-impossible-cast = Something of the type { $from } can never be { $to }. Check which class extends which.
java-mistake-needless-pattern = This is already known to be { $type }, so Java 17 refuses the pattern. Use the value as it is.
java-mistake-bad-operand = { $operator } does not work on { $type }. Check the type of the value beside it.
java-mistake-bad-operands = { $operator } does not work between { $left } and { $right }. Check both types, and add brackets if Java groups them differently than you meant.
java-mistake-not-a-variable = Only a variable can be changed. To compare two values, write `==`.
java-mistake-not-an-object = { $type } is not an object, so it has no methods, fields or class. Use operators such as `==` on it.
java-mistake-not-an-array = { $type } is not an array. A list has `get(i)`, and a string has `charAt(i)`.
java-mistake-not-iterable = A for-each needs an array or a list, and this is { $type }. For a string, use `toCharArray()`.
java-mistake-stray-jump = { $word } has nothing here that it can leave. Remove it, or check the braces around it.
java-mistake-unknown-label = No statement that this can leave has the label { $name }. Check its spelling, or remove it.
java-mistake-return-needs-value = This method returns { $type }. Write a value after `return`.
java-mistake-return-has-value = A `void` method or a constructor returns no value. Remove the value, or give the method a return type.
java-mistake-bad-switch = A `switch` cannot work on { $type }. Use an `int`, a `char` or a `String`, or write `if`.
java-mistake-case-not-constant = A `case` needs a constant. Write the value itself, or use `if`.
java-mistake-duplicate-case = This `switch` already has this case. Remove one of the two.
java-mistake-switch-needs-default = A `switch` that gives a value must cover everything. Add a `default`.
java-mistake-switch-needs-value = This `switch` can end without a value. End each block with `yield` and a value.
java-mistake-already-caught = { $type } is already caught by a wider type. Catch the subclass first, or leave it out.
java-mistake-never-thrown = Nothing in this `try` can throw { $type }. Remove that `catch`.
java-mistake-unreported = This can throw { $type }. Catch it, or add it to the method with `throws`.
java-mistake-unreachable = This can never run. Look before it for a `return`, a `break`, or a loop that never ends or never starts.
java-mistake-initializer-never-ends = This block can never reach its end. Remove the `throw` or the endless loop.
java-mistake-missing-return = { $method } can reach its end without returning a value. Add a `return` for every way through it.
java-mistake-unassigned = { $name } may have no value yet. Give it one where it is declared, or on every way that leads here.
java-mistake-final-assigned = { $name } is final, so it gets a value only once. Use another variable, or remove `final`.

## Real Java that the bot cannot run.

java-lacks-lambda = Lambdas and method references ({ $code }) are not supported here. Use a loop, or a class that implements the interface.
java-lacks-generics = This use of generics is not supported here: { $code }. Lists of one type, such as `List<String>`, work.
java-lacks-inner-class = A class inside a class or a method ({ $code }) is not supported here. Move it out, beside the other classes.
java-lacks-number-type = The type { $code } is not supported here. Use `int`, `long` or `double`.
java-lacks-packages = The package { $code } is not supported here, because all the files must share one package of your own. Remove the `package` lines.
java-lacks-syntax = { $code } is not supported here. Write it another way, or run it with a JDK.
java-lacks-library = { $code } is part of Java, but it is not supported here. Do without it, or run the program with a JDK.
java-lacks-library-parent = Inheriting from { $code } is not supported here. You can extend your own classes and exceptions, and implement `Comparable`.
java-lacks-argument = This method is not supported here with { $code }. Try a simpler argument, or run the program with a JDK.
java-lacks-message = Reading the message of this { $code } is not supported here. Print `getClass().getName()` of the exception instead.
java-lacks-size = { $code } is so large that it is not supported here. Split it into smaller parts.

## A program that passes a limit.

java-limit-source = The source is past the limit of { $maximum } bytes. Send only the classes that you need.
java-limit-nesting = The code is past the limit of { $maximum } levels of nesting. Split it into smaller parts.
java-limit-steps = The program was stopped at the limit of { $maximum } steps. Look for a loop that never ends.
java-limit-memory = The program was stopped at the limit of { $maximum } cells of memory. Look for a huge array, or a string or a list that keeps growing.
java-limit-output = The program was stopped at the limit of { $maximum } bytes of output. Print less, or look for a loop that never ends.
java-too-deep = { $method } was called past the limit of { $maximum } calls deep. In Java, calls that never stop end in a `StackOverflowError`. Check that the method can return without calling itself, and whether you meant `super`.

## A program that ends in another way.

java-threw = The program threw { $exception }, and nothing caught it.
java-threw-message = The program threw { $exception }, and nothing caught it. Its message is: { $message }
java-threw-null = The program threw { $exception }, because it used `null` as an object or a number. Check which variable on this line has not been given one.
java-idle = The code compiles, and has nothing to run. Add statements after the classes. Or, if you wrote a main, make it exactly `public static void main(String[] args)`.

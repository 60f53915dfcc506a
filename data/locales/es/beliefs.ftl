## Each wrong belief has a name, a sentence about the code at hand, and a lesson

belief-name-fields-shared = Los objetos comparten sus campos
belief-here-fields-shared = Cada { $class } tiene su propio { $field }, porque el campo no es estático.
belief-lesson-fields-shared = Cada `new` crea un objeto con sus propios campos. Si `a` y `b` vienen de dos `new`, `a.hp = 1` deja `b.hp` como estaba.
belief-name-name-means-field = Un nombre siempre es el campo
belief-here-name-means-field = Aquí un parámetro o una variable local también se llama { $name }. Sin `this.` la asignación va a ella, no al campo.
belief-lesson-name-means-field = Un parámetro oculta el campo del mismo nombre. En `Imp(int hp)`, `hp = hp` no cambia nada y `this.hp = hp` asigna el campo.
belief-name-initializer-runs-last = El valor inicial del campo gana al constructor
belief-here-initializer-runs-last = Los campos de { $class } reciben primero sus valores declarados. El cuerpo de su constructor se ejecuta después.
belief-lesson-initializer-runs-last = Primero van los valores de los campos y luego el cuerpo del constructor. Con `int hp = 5;` y un constructor que dice `hp = 9;`, un objeto nuevo tiene 9.
belief-name-free-constructor-stays = Siempre hay un constructor vacío
belief-here-free-constructor-stays = { $class } tiene un constructor propio, así que Java no añade uno sin argumentos.
belief-lesson-free-constructor-stays = Java añade un constructor vacío solo a una clase que no tiene ninguno. Si escribes `Imp(int hp)`, `new Imp()` deja de compilar.
belief-name-private-is-open = Quien tiene el objeto ve lo privado
belief-here-private-is-open = { $member } es privado, así que solo el código dentro de { $class } puede usarlo.
belief-lesson-private-is-open = Con `private int hp;`, `a.hp` solo compila dentro de esa clase. El resto debe llamar a un método, como `a.getHp()`.
belief-name-assignment-copies = Asignar copia el objeto
belief-here-assignment-copies = Asignar no copia el { $class }. Los dos sitios apuntan después al mismo objeto.
belief-lesson-assignment-copies = Una variable guarda una flecha hacia un objeto. Tras `b = a` hay dos flechas y un objeto, así que `b.hp = 1` también cambia `a.hp`.
belief-name-passing-copies = Pasar un objeto lo copia
belief-here-passing-copies = El parámetro apunta al mismo { $class } de quien llama. No se hace ninguna copia.
belief-lesson-passing-copies = Un método recibe una flecha al objeto de quien llama. Si `hit(Imp x)` dice `x.hp = 0`, tras `hit(a)`, `a.hp` vale 0.
belief-name-returning-copies = Un método devuelve una copia
belief-here-returning-copies = { $method } devuelve una referencia al propio { $class }, sin copiarlo.
belief-lesson-returning-copies = `return` entrega una flecha al mismo objeto. Tras `Imp b = list.get(0)`, `b.hp = 1` cambia el objeto de la lista.
belief-name-parameter-changes-caller = Asignar un parámetro cambia la variable de quien llama
belief-here-parameter-changes-caller = { $method } asigna a su propio parámetro. La variable de quien llama conserva lo que tenía.
belief-lesson-parameter-changes-caller = Un parámetro es una variable nueva. Si `reset(Imp x)` dice `x = new Imp()`, tras `reset(a)`, `a` sigue apuntando a su objeto anterior.
belief-name-same-compares-contents = == compara el contenido
belief-here-same-compares-contents = Son dos objetos { $class } con el mismo contenido. `==` y `!=` solo preguntan si son un único objeto.
belief-lesson-same-compares-contents = `==` pregunta si dos flechas apuntan a un mismo objeto. `new String("a") == "a"` es falso. Para el contenido, usa `equals`.
belief-name-strings-change = Los métodos de un string lo cambian
belief-here-strings-change = { $method } devuelve un string nuevo. El string sobre el que se llamó queda como estaba.
belief-lesson-strings-change = Un string nunca cambia. `s.toUpperCase();` por sí solo no le hace nada a `s`. Guarda el resultado con `s = s.toUpperCase();`.
belief-name-removal-leaves-gap = Quitar de una lista deja un hueco
belief-here-removal-leaves-gap = Al quitar el elemento del índice { $index }, la lista se acorta y los siguientes avanzan un puesto.
belief-lesson-removal-leaves-gap = Una lista se cierra. Si es `[a, b, c]`, tras `remove(0)` es `[b, c]`: su tamaño es 2 y `get(0)` es `b`.
belief-name-add-replaces = Añadir en un índice reemplaza
belief-here-add-replaces = `add` con un índice inserta y desplaza los elementos siguientes. Solo `set` reemplaza.
belief-lesson-add-replaces = En `[a, b]`, `add(0, x)` da `[x, a, b]` y `set(0, x)` da `[x, b]`.
belief-name-list-stores-copy = Una lista guarda una copia
belief-here-list-stores-copy = `add` guarda en la lista una referencia a ese mismo { $class }, sin copiarlo.
belief-lesson-list-stores-copy = Una lista guarda flechas. Tras `list.add(a)` y `a.hp = 1`, `list.get(0).hp` también vale 1.
belief-name-remove-by-value = Quitar un número quita ese valor
belief-here-remove-by-value = Un `int` pasado a `remove` es un índice. Quita el elemento del índice { $index }, no el valor { $index }.
belief-lesson-remove-by-value = En `[1, 5]`, `remove(1)` quita el 5, que está en el índice 1. Para el valor, escribe `remove(Integer.valueOf(1))`.
belief-name-static-per-object = Cada objeto tiene su propio campo estático
belief-here-static-per-object = { $field } es estático, así que hay uno solo, compartido por cada { $class }.
belief-lesson-static-per-object = Un campo estático pertenece a la clase. Con `static int n;`, `a.n`, `b.n` e `Imp.n` son la misma variable.
belief-name-static-sees-object = El código estático puede usar miembros de un objeto
belief-here-static-sees-object = { $name } necesita un objeto, y en ese punto no hay ninguno.
belief-lesson-static-sees-object = Un método estático se ejecuta sin objeto, así que no tiene `this`. No puede decir `hp`, pero con un `Imp x` puede decir `x.hp`.
belief-name-subclass-sees-private = Una subclase ve los miembros privados
belief-here-subclass-sees-private = { $member } es privado de { $class }, así que ni una subclase puede usarlo por su nombre.
belief-lesson-subclass-sees-private = El objeto de una subclase tiene los campos privados del padre, pero su código no puede nombrarlos. Llama a `getHp()` o haz el campo `protected`.
belief-name-instanceof-exact-class = instanceof es la clase exacta
belief-here-instanceof-exact-class = Todo { $from } también es de tipo { $to }, así que ese `instanceof` es verdadero.
belief-lesson-instanceof-exact-class = `instanceof` es verdadero para la clase del objeto y todos los tipos por encima. Si `Ogre extends Imp`, `new Ogre() instanceof Imp` es verdadero.
belief-name-one-level-only = La herencia llega solo a un nivel
belief-here-one-level-only = { $from } también es de tipo { $to }, a través del tipo intermedio.
belief-lesson-one-level-only = Los tipos se heredan hasta abajo. Si `Troll extends Ogre` y `Ogre extends Imp`, todo `Troll` es un `Imp`.
belief-name-parent-constructor-skipped = El constructor del padre no se ejecuta
belief-here-parent-constructor-skipped = Un constructor de { $class } llama primero a `super()` de { $parent }, aunque nadie lo haya escrito.
belief-lesson-parent-constructor-skipped = Si un constructor no empieza con `super(…)` ni `this(…)`, Java pone ahí `super();`. El padre debe tener un constructor vacío, y este se ejecuta.
belief-name-parent-constructor-last = El constructor del padre va al final
belief-here-parent-constructor-last = El constructor de { $parent } termina antes de que se ejecute el resto del constructor de { $class }.
belief-lesson-parent-constructor-last = Un objeto se construye de arriba abajo. Si `Ogre extends Imp`, `new Ogre()` ejecuta el cuerpo de `Imp()` y luego el de `Ogre()`.
belief-name-constructors-inherited = Los constructores se heredan
belief-here-constructors-inherited = { $class } no hereda los constructores de { $parent }. Necesita los suyos, que llamen a `super(…)`.
belief-lesson-constructors-inherited = Aunque el padre tenga `Imp(int hp)`, `new Ogre(5)` necesita un constructor `Ogre(int hp)`, que puede decir `super(hp);`.
belief-name-fields-before-parent = Los campos de la subclase van antes que el padre
belief-here-fields-before-parent = Los campos de { $class } reciben sus valores declarados solo cuando termina el constructor de { $parent }.
belief-lesson-fields-before-parent = El orden es: constructor del padre, valores de los campos propios y cuerpo del constructor. Mientras se construye el padre, el `int hp = 5;` de la subclase aún vale 0.
belief-name-declared-type = El tipo de la variable elige el método
belief-here-declared-type = La clase del objeto elige el cuerpo, sea cual sea el tipo de la variable. Se ejecuta { $real }, no { $wrong }.
belief-lesson-declared-type = Mira lo que sigue a `new`. Tras `Imp a = new Ogre();`, `a.cry()` ejecuta el `cry` de `Ogre`, si lo tiene.
belief-name-call-stays-in-parent = Una llamada dentro del padre se queda en el padre
belief-here-call-stays-in-parent = En el código heredado, `this` sigue siendo el mismo objeto. La llamada llega a { $real }, no a { $wrong }.
belief-lesson-call-stays-in-parent = `cry()` significa `this.cry()`, y la búsqueda empieza en la clase del objeto. Si `Imp.greet` llama a `cry()` en un `Ogre`, se ejecuta `Ogre.cry`.
belief-name-super-goes-to-top = super va a la clase más alta
belief-here-super-goes-to-top = `super` toma la versión más cercana hacia arriba. Esa es { $real }, no { $wrong }.
belief-lesson-super-goes-to-top = `super` sube un paso. Si `Troll extends Ogre` y `Ogre extends Imp`, `super.cry()` en `Troll` ejecuta lo mismo que un `Ogre`.
belief-name-private-overridden = Los métodos privados se sobrescriben
belief-here-private-overridden = { $real } es privado, así que { $wrong } no lo sobrescribe. Es otro método con el mismo nombre.
belief-lesson-private-overridden = Una subclase no puede sobrescribir lo que no ve. Si `Imp.cry` es privado, una llamada a `cry()` dentro de `Imp` siempre ejecuta ese.
belief-name-override-is-free = Al sobrescribir se puede cambiar todo
belief-here-override-is-free = { $method } debe respetar lo que declara { $parent }: no puede ser menos accesible, devolver un tipo ajeno ni reemplazar un método `final`.
belief-lesson-override-is-free = Un método que sobrescribe debe servir donde sirve el del padre. `public int hp()` debe seguir siendo `public` y devolver un `int`. Los métodos de una interfaz son `public` sin decirlo.
belief-name-override-runs-parent = Al sobrescribir también corre el cuerpo del padre
belief-here-override-runs-parent = { $real } reemplaza a { $wrong }, que solo se ejecuta donde lo llama `super`.
belief-lesson-override-runs-parent = Una llamada ejecuta un solo cuerpo. Si `Ogre` sobrescribe `cry`, el cuerpo del padre solo se ejecuta si el nuevo dice `super.cry()`.
belief-name-compiler-sees-object = El compilador ve la clase del objeto
belief-here-compiler-sees-object = La clase del objeto es { $from }, pero el compilador solo ve el tipo de la variable, { $to }.
belief-lesson-compiler-sees-object = El tipo de la variable decide qué puedes llamar. Tras `Imp a = new Ogre();`, un método que solo tiene `Ogre` necesita `((Ogre) a).smash()`.
belief-name-fields-overridden = Los campos se sobrescriben
belief-here-fields-overridden = El objeto tiene dos campos llamados { $field }. El código que lo ve como { $parent } usa ese, no el de { $class }.
belief-lesson-fields-overridden = Solo los métodos se sobrescriben. Si ambas clases declaran `hp`, tras `Imp a = new Ogre();`, `a.hp` es el campo de `Imp`.
belief-name-statics-overridden = Los métodos estáticos se sobrescriben
belief-here-statics-overridden = El compilador elige un método estático por el tipo declarado. Se ejecuta { $real }, no { $wrong }.
belief-lesson-statics-overridden = Un método estático ignora el objeto. Tras `Imp a = new Ogre();`, un `a.kind()` estático significa `Imp.kind()`.
belief-name-cast-converts-object = Un cast cambia el objeto
belief-here-cast-converts-object = Un cast a { $to } solo comprueba el objeto. Su clase sigue siendo { $from }.
belief-lesson-cast-converts-object = Un objeto conserva su clase toda la vida. `(Imp) ogre` sigue ejecutando los métodos de `Ogre`, y `(Ogre) new Imp()` lanza una excepción.
belief-name-upcast-needs-cast = Subir de tipo necesita un cast
belief-here-upcast-needs-cast = Todo { $from } también es de tipo { $to }, así que encaja ahí sin cast.
belief-lesson-upcast-needs-cast = Subir siempre es seguro. Si `Ogre extends Imp`, `Imp a = new Ogre();` compila tal cual.
belief-name-downcast-needs-none = Bajar de tipo no necesita cast
belief-here-downcast-needs-none = No todo { $from } es de tipo { $to }, así que el compilador lo rechaza sin un cast.
belief-lesson-downcast-needs-none = Bajar necesita un cast, sea cual sea el objeto. Tras `Imp a = new Ogre();`, escribe `Ogre b = (Ogre) a;`.
belief-name-abstract-has-objects = Se puede instanciar una clase abstracta
belief-here-abstract-has-objects = { $class } es abstracta, así que `new` no puede crear una.
belief-lesson-abstract-has-objects = Con `abstract class Pet`, `new Pet()` nunca compila, aunque todos los métodos tengan cuerpo. Crea una subclase: `Pet p = new Cat();`.
belief-name-abstract-is-no-type = Un tipo abstracto no puede ser el de una variable
belief-here-abstract-is-no-type = `new` no puede crear un { $to } sin más, pero una variable de ese tipo puede guardar cualquier { $from }.
belief-lesson-abstract-is-no-type = Las clases abstractas y las interfaces sirven como tipo de variables, parámetros y arrays. `Pet p = new Cat();` compila; solo `new Pet()` no.
belief-name-abstract-is-optional = Los métodos abstractos son opcionales
belief-here-abstract-is-optional = { $type } no es abstracta, así que necesita un cuerpo para { $method } de { $parent }.
belief-lesson-abstract-is-optional = Una clase que no es `abstract` necesita un cuerpo para cada método abstracto que hereda, con los mismos parámetros, aunque nadie lo llame.
belief-name-default-wins = Gana el método default de la interfaz
belief-here-default-wins = { $wrong } es solo un recurso por defecto. Aquí lo sustituye { $real }.
belief-lesson-default-wins = Un método `default` solo se ejecuta si nada más cercano tiene cuerpo. Gana el método de una clase, aunque sea heredado, y también el de una subinterfaz.
belief-name-object-picks-overload = La clase del objeto elige la sobrecarga
belief-here-object-picks-overload = El compilador elige la sobrecarga por los tipos declarados de los argumentos. Se ejecuta { $real }, no { $wrong }.
belief-lesson-object-picks-overload = La sobrecarga se elige antes de ejecutar. Tras `Imp a = new Ogre();`, `feed(a)` llama a `feed(Imp)`, aunque exista `feed(Ogre)`.
belief-name-first-overload = Se usa la primera sobrecarga que encaja
belief-here-first-overload = El orden de los métodos no importa. { $real } encaja mejor que { $wrong }.
belief-lesson-first-overload = De las sobrecargas que encajan, Java toma la más ajustada. Con `f(double)` y `f(int)` en cualquier orden, `f(1)` llama a `f(int)`.
belief-name-overload-overrides = El mismo nombre basta para sobrescribir
belief-here-overload-overrides = { $wrong } tiene otros parámetros que { $real }, así que no lo sobrescribe.
belief-lesson-overload-overrides = Sobrescribir exige los mismos tipos de parámetros. `equals(Imp o)` solo sobrecarga `equals(Object o)`. Escribe `@Override` y el compilador lo comprueba.
belief-name-equals-compares-fields = El equals heredado compara los campos
belief-here-equals-compares-fields = Aquí { $class } usa el `equals` de `Object`, que solo es verdadero para el mismo objeto.
belief-lesson-equals-compares-fields = Mientras una clase no sobrescriba `equals(Object)`, funciona como `==`. Por eso `new Imp().equals(new Imp())` es falso.
belief-name-equals-is-same = equals es lo mismo que ==
belief-here-equals-is-same = Aquí decide { $real }. Puede ser verdadero para dos objetos distintos.
belief-lesson-equals-is-same = Una clase puede sobrescribir `equals` para comparar el contenido, como `String`: `new String("a").equals("a")` es verdadero. `contains` y `remove` de una lista también lo usan.

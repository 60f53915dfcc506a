## The parts of a course. Staff may type these names in the plan.

part-objects = Objetos
part-references = Referencias
part-strings = Cadenas
part-lists = Listas
part-static = Miembros estáticos
part-inheritance = Herencia
part-constructors = Constructores
part-overriding = Sobrescritura
part-polymorphism = Polimorfismo
part-casts = Conversiones
part-abstract = Clases abstractas
part-interfaces = Interfaces
part-overloading = Sobrecarga
part-equality = Igualdad
part-war-exercise = Ejercicio de la guerra
part-pets-exercise = Ejercicio de las mascotas
part-tiles-exercise = Ejercicio de las fichas
part-quiz = Quiz
part-workshop = Taller
part-arena = Arena
part-hunt = Caza
part-board = Tablero diario

## A part that is closed

course-part-opens = **{ $part }** se abre el { $date }, { $wait }. Mira qué puedes hacer ahora con /today.
course-part-closed = **{ $part }** no está disponible en este servidor. Mira qué puedes hacer con /today.

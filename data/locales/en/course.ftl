## The parts of a course. Staff may type these names in the plan.

part-objects = Objects
part-references = References
part-strings = Strings
part-lists = Lists
part-static = Static members
part-inheritance = Inheritance
part-constructors = Constructors
part-overriding = Overriding
part-polymorphism = Polymorphism
part-casts = Casts
part-abstract = Abstract classes
part-interfaces = Interfaces
part-overloading = Overloading
part-equality = Equality
part-war-exercise = War exercise
part-pets-exercise = Pets exercise
part-tiles-exercise = Tiles exercise
part-quiz = Quiz
part-workshop = Workshop
part-arena = Arena
part-hunt = Hunt
part-board = Daily board

## A part that is closed

course-part-opens = **{ $part }** opens on { $date }, { $wait }. See what you can do now with /today.
course-part-closed = **{ $part }** is closed in this server. See what you can do with /today.

## The parts of a course. Staff may type these names in the plan.

part-objects = Objekte
part-references = Referenzen
part-strings = Strings
part-lists = Listen
part-static = Statische Elemente
part-inheritance = Vererbung
part-constructors = Konstruktoren
part-overriding = Überschreiben
part-polymorphism = Polymorphie
part-casts = Casts
part-abstract = Abstrakte Klassen
part-interfaces = Interfaces
part-overloading = Überladen
part-equality = Gleichheit
part-war-exercise = Kriegsaufgabe
part-pets-exercise = Pet-Aufgabe
part-tiles-exercise = Steine-Aufgabe
part-quiz = Quiz
part-workshop = Werkstatt
part-arena = Arena
part-hunt = Jagd
part-board = Tagesbrett

## A part that is closed

course-part-opens = **{ $part }** öffnet am { $date }, { $wait }. Was du jetzt tun kannst, zeigt /today.
course-part-closed = **{ $part }** ist auf diesem Server geschlossen. Was du tun kannst, zeigt /today.

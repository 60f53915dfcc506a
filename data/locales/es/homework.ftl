### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-homework = Obtén un archivo que comprueba tu propia solución en Java
    .exercise = El ejercicio que estás haciendo

homework-exercise-war = Guerra de criaturas mágicas
homework-exercise-pets = Criaturas adorables (mascotas)
homework-exercise-tiles = Fichas de Mah Jong

homework-title = Comprueba tu Java: { $exercise }
homework-step-save = **1.** En tu PC, guarda `Check.java` en la carpeta de tus archivos Java.
homework-step-run = **2.** Abre una terminal en esa carpeta y ejecuta estos dos comandos:
homework-step-read = **3.** Lee el resultado de cada regla. `PASS` significa que está bien. `FAIL` te dice dónde mirar. `SKIP` te dice por qué no se comprobó la regla.
homework-note = Necesitas Java 8 o posterior. Tu código no sale de tu PC, y la comprobación no da puntos.
homework-goblins-hunt = En este servidor rige «los duendes cazan», así que la comprobación espera que un duende mate a un elfo sin escudo.

### Traducción escrita por un modelo, sin revisar (model-written and unreviewed).

command-homework = Obtén un archivo que comprueba tu propia solución en Java
    .exercise = El ejercicio que estás haciendo

homework-exercise-war = Guerra de criaturas mágicas
homework-exercise-pets = Criaturas adorables (mascotas)
homework-exercise-tiles = Fichas de Mah Jong

homework-step-save = **1.** Guarda `Check.java` en la carpeta de tus archivos Java.
homework-step-run = **2.** Abre allí una terminal y ejecuta:
homework-step-read = **3.** Lee cada regla. `PASS` está bien, `FAIL` dice dónde mirar y `SKIP`, por qué no se comprobó.
homework-note = Este archivo comprueba tu código en tu propio PC, sin dar puntos. Necesita Java 8 o posterior.
homework-goblins-hunt = Espera la regla «los duendes cazan»: un duende mata a un elfo sin escudo.
step-homework = Comprobar mi tarea
homework-choose = Recibirás un archivo que comprueba tu Java en tu PC. ¿En qué ejercicio trabajas?
homework-none-open = Aún no hay ningún ejercicio abierto, así que no hay tarea que comprobar.

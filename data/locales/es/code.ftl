## Java that a member typed or sent

code-at-line = **Línea { $line }:**
code-too-big = Ese archivo es demasiado grande. Aquí el código Java puede tener { $kilobytes } KB como máximo.
code-not-text = Ese archivo no es texto sin formato. Envía el archivo `.java` que escribiste, y no un `.class`, un archivo comprimido ni un documento.

## The methods that ran. $call is a method with its class, such as `Elf.die()`.

trace-title = Métodos que se ejecutaron
trace-reached-inherited = { $call } (heredado)
trace-reached-super = { $call } (mediante `super`)
trace-repeated = { $call } × { $times }
trace-static = Las partes estáticas de { $class }
trace-prints = { $call } imprime «{ $text }»
trace-returns = { $call } devuelve { $value }
trace-returns-text = { $call } devuelve «{ $text }»
trace-throws = { $call } termina con { $exception }
trace-more =
    { $count ->
        [one] …y { $count } llamada más
       *[other] …y { $count } llamadas más
    }
trace-all = Métodos

## Java that a member typed or sent

code-at-line = **Line { $line }:**
code-too-big = That file is too big. Java here can have at most { $kilobytes } KB.
code-not-text = That file is not plain text. Send the `.java` file that you wrote, and not a `.class` file, an archive or a document.

## The methods that ran. $call is a method with its class, such as `Elf.die()`.

trace-title = Methods that ran
trace-reached-inherited = { $call } (inherited)
trace-reached-super = { $call } (through `super`)
trace-repeated = { $call } × { $times }
trace-static = The static parts of { $class }
trace-prints = { $call } prints “{ $text }”
trace-returns = { $call } returns { $value }
trace-returns-text = { $call } returns “{ $text }”
trace-throws = { $call } ends with { $exception }
trace-more =
    { $count ->
        [one] …and { $count } more call
       *[other] …and { $count } more calls
    }
trace-all = All methods

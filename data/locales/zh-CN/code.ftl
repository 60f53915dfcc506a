## Java that a member typed or sent

code-at-line = **第 { $line } 行：**
code-too-big = 文件太大了。这里的 Java 代码最多 { $kilobytes } KB。
code-not-text = 这个文件不是纯文本。请发送你写的 `.java` 文件，而不是 `.class` 文件、压缩包或文档。

## The methods that ran. $call is a method with its class, such as `Elf.die()`.

trace-title = 运行过的方法
trace-reached-inherited = { $call }（继承而来）
trace-reached-super = { $call }（通过 `super`）
trace-repeated = { $call } × { $times }
trace-static = { $class } 的静态部分
trace-prints = { $call } 打印“{ $text }”
trace-returns = { $call } 返回 { $value }
trace-returns-text = { $call } 返回“{ $text }”
trace-throws = { $call } 因 { $exception } 而结束
trace-more = ……还有 { $count } 次调用
trace-all = 全部方法

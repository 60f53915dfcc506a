# The `menagerie` program, which speaks English only.

terminal-cannot-read = Cannot read { $path }: { $cause }. Check the path.
terminal-input-ended = The input ended at a question. Use --moves and --gear to skip them.
terminal-yes-or-no = Please answer y or n.
terminal-class-list-choose = Type a number from 1 to { $count }.
terminal-class-list-unanswered = The input ended at a question, which /class enrol would ask too. Type the answers, or pipe them in, one on each line.

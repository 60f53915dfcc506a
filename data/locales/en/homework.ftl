### The homework check. The file that it gives, and what that file prints, stay in English.

command-homework = Get a file that checks your own Java solution
    .exercise = The exercise that you are working on

homework-exercise-war = Magical Creatures War
homework-exercise-pets = Cute Creatures (pets)
homework-exercise-tiles = Mah Jong tiles

homework-step-save = **1.** Save `Check.java` in the folder with your Java files.
# The two commands follow this line.
homework-step-run = **2.** Open a terminal there, and run:
# PASS, FAIL and SKIP are what the program prints, so keep them in English.
homework-step-read = **3.** Read each rule’s result. `PASS` is good, `FAIL` says where to look, and `SKIP` why it was not checked.
homework-note = This file checks your code on your own computer, for no points. It needs Java 8 or later.
homework-goblins-hunt = It expects the house rule “goblins hunt”: a goblin kills an elf with no shield.
step-homework = Check my homework
homework-choose = You get a file that checks your own Java on your computer. Which exercise are you working on?
homework-none-open = No exercise is open yet, so there is no homework to check.

### The homework check. The file that it gives, and what that file prints, stay in English.

command-homework = Get a file that checks your own Java solution
    .exercise = The exercise that you are working on

homework-exercise-war = Magical Creatures War
homework-exercise-pets = Cute Creatures (pets)
homework-exercise-tiles = Mah Jong tiles

homework-title = Check your Java: { $exercise }
homework-step-save = **1.** On your computer, save `Check.java` in the folder with your own Java files.
# The two commands follow this line.
homework-step-run = **2.** Open a terminal in that folder, and run these two commands:
# PASS, FAIL and SKIP are what the program prints, so keep them in English.
homework-step-read = **3.** Read the result for each rule. `PASS` is good. `FAIL` tells you where to look. `SKIP` tells you why the rule was not checked.
homework-note = You need Java 8 or later. Your code stays on your computer, and the check gives no points.
homework-goblins-hunt = This server plays “goblins hunt”, so the check expects a goblin to kill an elf that has no shield.

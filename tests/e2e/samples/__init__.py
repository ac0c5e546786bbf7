"""Source files for test_lang_optional.py, a module for each language. Each has:

WALLS     a right solution to the problem `walls`
HABITS    other right solutions to it, by the habit that each has
TYPO      one that does not compile, and the line of the mistake
DEEDS     a function that does each of test_lang_optional's DEEDS, and CRASH: the line and words of its crash
STATEFUL  a solution to `wallpaper` that is wrong from three rows up, and on any board if it sees an earlier call
PROGRAM   a whole program that divides 6 by its input on line 2, with a helper named like the function
echoes    gives a file with a function for each type, which returns its second argument
"""

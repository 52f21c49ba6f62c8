"Checks on what the project hands out: its committed files, its wheel and its git URL."

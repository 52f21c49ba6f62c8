"The chapters, installed as `mlteach.chapters` for `mlteach course` to copy."

"Tools for working on mlteach: tests, the site and benchmarks. They are not installed."

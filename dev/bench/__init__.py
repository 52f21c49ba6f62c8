"`make bench`: times mlteach beside its peers. Each module named in `__main__.AREAS` holds races."

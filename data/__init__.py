"The data sets, installed as `mlteach.data`."

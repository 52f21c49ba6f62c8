PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab test dev export outputs lint docs bench

# Open a learner's copy of the course. Work already saved in course/ is kept.
lab: .venv/has-lab
	$(BIN)/mlteach course course
	$(BIN)/jupyter lab course $(ARGS)

# Run every notebook, or only those in NBS.
test: .venv/has-dev
	$(BIN)/python -m dev.run_tests $(NBS)

# Open the source notebooks.
dev: .venv/has-dev .venv/has-lab
	$(BIN)/jupyter lab nbs $(ARGS)

# Write the package from the notebooks.
export: .venv/has-dev
	$(BIN)/nbdev-export

# Like test, but also save each notebook's fresh outputs, cleaned for committing.
outputs: export
	$(BIN)/python -m dev.run_tests --save $(NBS)

lint: .venv/has-dev .venv/has-ci
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Time mlteach beside its peers.
bench: .venv/has-dev .venv/has-bench
	$(BIN)/python -m dev.bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mlteach needs Python 3.11 or later. Name one: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

# .venv/has-NAME records that the extra NAME of settings.ini is installed.
.venv/has-%: settings.ini setup.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@

PYTHON ?= python3
BIN := .venv/bin
# conda-forge's Quarto, which `make quarto` installs, runs only inside its environment.
QUARTO := .tools/quarto
WITH_QUARTO = $(if $(wildcard $(QUARTO)/bin/quarto),micromamba run --prefix "$(CURDIR)/$(QUARTO)")
# In a container one is often root, whom Jupyter turns away unless told.
LAB = $(BIN)/jupyter lab $(if $(filter 0,$(shell id -u)),--allow-root)

.PHONY: lab test dev export outputs readme docs quarto lint bench
.PHONY: check-repository check-installs check-site check-jupyter

# Open a learner's copy of the course. Work already saved in course/ is kept.
lab: .venv/has-lab
	$(BIN)/mlteach course course
	$(LAB) course $(ARGS)

# Run every notebook, or only those in NBS.
test: .venv/has-dev
	$(BIN)/python -m dev.run_tests $(NBS)

# Open the source notebooks.
dev: .venv/has-dev .venv/has-lab
	$(LAB) nbs $(ARGS)

# Write the package from the notebooks.
export: .venv/has-dev
	$(BIN)/nbdev-export

# Like test, but also save each notebook's fresh outputs, cleaned for committing.
outputs: export
	$(BIN)/python -m dev.run_tests --save $(NBS)

# Run nbs/index.ipynb, and write README.md from it.
readme: .venv/has-dev
	$(BIN)/python -m dev.run_tests --save nbs/index.ipynb
	$(BIN)/python -m dev.site.readme

# Build the site into _docs/.
docs: .venv/has-dev
	$(WITH_QUARTO) $(BIN)/python -m dev.site

# Install Quarto for `make docs`, if it is not on PATH. This needs micromamba.
quarto: $(QUARTO)/bin/quarto

$(QUARTO)/bin/quarto:
	micromamba create --yes --quiet --prefix "$(CURDIR)/$(QUARTO)" --override-channels --channel conda-forge quarto=1.9

lint: .venv/has-dev .venv/has-ci .venv/has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The package and the README match the notebooks, which hold no widget state.
check-repository: .venv/has-dev .venv/has-check
	$(BIN)/pytest dev/packaging/test_repository.py $(ARGS)

# A wheel and a git URL each install and work outside the checkout.
check-installs: .venv/has-dev .venv/has-check
	$(BIN)/pytest dev/packaging/test_installs.py $(ARGS)

# The site that `make docs` built works in Chromium.
check-site: .venv/has-dev .venv/has-check
	$(BIN)/pytest dev/browser --ignore dev/browser/test_jupyter.py $(ARGS)

# The course, copied from a wheel, works in JupyterLab and Notebook 7 in Chromium.
check-jupyter: .venv/has-dev .venv/has-check
	$(BIN)/pytest dev/browser/test_jupyter.py $(ARGS)

# Time mlteach beside its peers.
bench: .venv/has-dev .venv/has-bench .venv/has-lab .venv/has-check
	$(BIN)/python -m dev.bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mlteach needs Python 3.11 or later. Name one: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

# .venv/has-NAME records that the extra NAME of settings.ini is installed.
.venv/has-%: settings.ini setup.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@

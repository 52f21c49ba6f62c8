# Build with `make docs`, which runs the pages first. Plain nbdev-docs would leave the controls dead.
project:
  type: website
  render: [index.ipynb, "0*.ipynb", "manual/**/*.ipynb"]
  resources: ["frames/**", "theme/fonts/*", theme/book.js]

metadata-files: [nbdev.yml]

lang: en-GB
language:
  search-text-placeholder: Search

format:
  html:
    # Read Markdown as Jupyter does: a list may follow a line of text, and alt text is no caption.
    from: markdown+lists_without_preceding_blankline-implicit_figures-citations-fancy_lists
    theme: [default, theme/book.scss]
    css: [theme/fonts/fonts.css, theme/controls.css]
    syntax-highlighting: arrow
    html-math-method: mathml
    html-table-processing: none
    format-links: false
    toc: true
    toc-depth: 2
    grid: { sidebar-width: 290px, body-width: 860px, margin-width: 230px }

website:
  favicon: theme/icon.svg
  page-navigation: true
  bread-crumbs: false
  search: { location: sidebar, type: textbox }
  sidebar:
    style: docked
    collapse-level: 2
    contents:
      - text: Start here
        href: index.ipynb
      - section: The course
        contents:
          - 01_splitting.ipynb
          - 02_confusion.ipynb
          - 03_f1.ipynb
          - 04_prevalence.ipynb
          - 05_roc_pr.ipynb
          - 06_one_r.ipynb
          - 07_gen_select.ipynb
          - 08_your_data.ipynb
      - section: Manual
        contents:
          - manual/glossary.ipynb
          - manual/command_line.ipynb
          - manual/other_tools.ipynb
          - manual/data.ipynb
          - manual/teaching.ipynb
          - manual/limits.ipynb
          - manual/speed.ipynb
          - manual/contributing.ipynb
      - section: Reference
        contents:
          - manual/reference/data.ipynb
          - manual/reference/splitting.ipynb
          - manual/reference/confusion.ipynb
          - manual/reference/curves.ipynb
          - manual/reference/one_r.ipynb
          - manual/reference/selection.ipynb
          - manual/reference/report.ipynb
          - manual/reference/lessons.ipynb

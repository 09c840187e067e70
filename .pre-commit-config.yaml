# The quick linters, in the locked versions. runner/selftest adds clang-tidy.
exclude: ^testdata/released/
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: runner/dev/tool ruff check --fix
        language: system
        files: ^runner/.*\.py$
        require_serial: true
      - id: ruff-format
        name: ruff format
        entry: runner/dev/tool ruff format
        language: system
        files: ^runner/.*\.py$
        require_serial: true
      - id: mypy
        name: mypy
        entry: runner/dev/tool mypy
        language: system
        files: ^(runner/.*\.py|pyproject\.toml)$
        pass_filenames: false
      - id: lint-imports
        name: lint-imports
        entry: runner/dev/tool lint-imports --no-cache
        language: system
        files: ^(runner/roundtable/.*\.py|pyproject\.toml)$
        pass_filenames: false
      - id: clang-format
        name: clang-format
        entry: runner/dev/tool clang-format -i
        language: system
        files: \.[ch]pp$

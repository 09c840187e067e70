version: 1
name: Week 3
late_penalty: 10% per day
late_cap: 50%
problems:
  - name: average
    problem: average/tests
    solution: average/model.py
    statement: average/statement.md
    compare: numbers
    ignore_exit_status: true
    weight: 30
  - name: scores
    problem: scores/tests
    solution: scores/model.c
    statement: scores/statement.md
    provide: [scores/main.c, scores/best.h]
    starter: scores/starter/best.c
    files: best*
    flags: -Wall -Werror=return-type
    forbid: [qsort]
    weight: 30
  - name: stack
    unit_tests: stack/stack_test.cpp
    solution: stack/model
    statement: stack/statement.md
    starter: stack/starter/stack.h
    weights: {Stack.Grows: 2}
    public: [Stack.StartsEmpty]
    forbid: ["<stack>", "<vector>"]
    weight: 40

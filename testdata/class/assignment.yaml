version: 1
name: Homework 1
late_penalty: 20%
problems:
  - {problem: round-table, weight: 60, files: ["table*"]}
  - {problem: expected-bracket, weight: 40, files: ["bracket*"]}

version: 1
name: Homework
late_penalty: 20%
due: 2026-03-31 23:59
problems:
  - {problem: problem, name: sum, weight: 10, files: ["*"], limits: {time: 3}}

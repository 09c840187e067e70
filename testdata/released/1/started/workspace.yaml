version: 1
file: main.sh
problem: josephus/round-table

version: 1
file: main.c
flags: [-DEXTRA=0]
forbid: [qsort]
ignore_exit_status: true
compare: numbers
files: {input: sum.in, output: sum.out}

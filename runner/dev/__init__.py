"""Tools for those who work on Roundtable: the self-test and the benchmarks."""

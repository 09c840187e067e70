// Bytes that are not UTF-8, and a code that would clear the terminal.
#include <cstdio>

int main() { std::puts("\xff\xfe\x1b[2J"); }

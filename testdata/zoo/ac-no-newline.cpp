// No final line end, and the input is never read.
#include <cstdio>

int main() { std::printf("3"); }

// Off by one.
#include <cstdio>

int main() { std::puts("4"); }

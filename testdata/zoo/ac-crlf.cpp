// Trailing blanks and a Windows line end.
#include <cstdio>

int main() { std::printf("3 \t\r\n\r\n"); }

// A crash.
#include <csignal>

int main() { std::raise(SIGSEGV); }

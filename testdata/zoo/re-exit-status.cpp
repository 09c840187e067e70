// The right answer, then a failing status.
#include <cstdio>

int main() {
    std::puts("3");
    return 3;
}

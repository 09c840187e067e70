// Debug text beside the right answer.
#include <cstdio>

int main() {
    std::fputs("debug: adding\n", stderr);
    std::puts("3");
}

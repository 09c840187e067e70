// Generator: n is SIZE or up to 3 below it.
#include "toolkit.hpp"

using namespace toolkit;

void any_total(Random& random, long long size) {
    print_line(std::max(1LL, size - random.integer(0, 3)));
}

// The total is even when n or n + 1 is a multiple of 4.
void even_total(Random& random, long long size) {
    print_line(size < 4 ? size : size / 4 * 4 - random.integer(0, 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_total}, {"even-total", even_total}});
}

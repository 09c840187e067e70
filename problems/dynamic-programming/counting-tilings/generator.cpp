// Generator: SIZE is m.
#include "toolkit.hpp"

using namespace toolkit;

// A short floor has few enough cells to lay every tiling, and a long one nearly the most rows.
long long draw_rows(Random& random, long long m) {
    return m > 10 ? random.integer(7, 9) : random.integer(1, std::min(10LL, 40 / m));
}

void any_area(Random& random, long long m) { print_line(draw_rows(random, m), m); }

// An odd area has no tiling.
void even_area(Random& random, long long m) {
    const long long n = draw_rows(random, m);
    print_line(n + n * m % 2, m);
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_area}, {"even-area", even_area}});
}

// Generator: SIZE bounds the rows and the columns. Above 100 it is the number of both.
#include "toolkit.hpp"
#include "grids.hpp"
#include "letter_lines.hpp"
#include "queries.hpp"

using namespace toolkit;

void print_wall(const Grid& wall) {
    print_line(wall.size(), wall[0].size());
    print_grid(wall);
}

void any_colours(Random& random, long long size) {
    const long long n = count_for(random, size);
    print_wall(random_grid(random, n, count_for(random, size), "ABCD"));
}

// Diagonal stripes of this many colours. With two or more, no old neighbours clash.
void stripes(Random& random, long long size, long long colours) {
    const long long n = count_for(random, size);
    const long long m = count_for(random, size);
    print_wall(striped_grid(n, m, letters_from(random, "ABCD", colours)));
}

void one_colour(Random& random, long long size) { stripes(random, size, 1); }
void striped(Random& random, long long size) { stripes(random, size, random.integer(2, 4)); }
void one_row(Random& random, long long size) { print_wall(random_grid(random, 1, size, "ABCD")); }
void one_column(Random& random, long long size) {
    print_wall(random_grid(random, size, 1, "ABCD"));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_colours},
                     {"equal", one_colour},
                     {"striped", striped},
                     {"row", one_row},
                     {"column", one_column}});
}

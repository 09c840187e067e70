// Generator: SIZE is n.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

Shape drawn_from(std::string_view name, std::string_view letters) {
    return {name, [letters](Random& random, long long n) {
                print_line(n);
                print_grid(random_grid(random, n, n, letters));
            }};
}

// All paths tie until they meet the one A, which lies near the end and off the main diagonal.
void late_difference(Random& random, long long n) {
    Grid grid = striped_grid(n, n, "ZY");
    const long long row = n - 1 - random.integer(0, n / 20);
    const long long column = n - 1 - random.integer(n / 8, n / 4);
    grid[row][column] = 'A';
    print_line(n);
    print_grid(random.one_in(2) ? grid : transposed(grid));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {drawn_from("random", kUppercase),
                     drawn_from("two-letters", "YZ"),
                     drawn_from("few-flaws", "AAAAAAAB"),
                     {"late-difference", late_difference}});
}

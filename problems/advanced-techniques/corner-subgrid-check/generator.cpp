// Generator: SIZE is n.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

void print_case(const Grid& grid, long long k) {
    print_line(grid.size(), k);
    print_grid(grid);
}

auto uniform(long long fewest, long long most) {
    return [=](Random& random, long long n) {
        const long long k = random.integer(fewest, most);
        print_case(random_grid(random, n, n, kUppercase.substr(0, k)), k);
    };
}

// On a background of A, each other letter has three or four corners of one rectangle.
void lone(Random& random, long long n) {
    Grid grid = filled_grid(n, n, 'A');
    const long long k = std::min(n, 26LL);
    for (long long letter = 1; letter < k; ++letter) {
        const Integers rows = random.distinct(2, 0, n - 1);
        const Integers columns = random.distinct(2, 0, n - 1);
        for (int corner = random.one_in(2); corner < 4; ++corner) {
            grid[rows[corner / 2]][columns[corner % 2]] = kUppercase[letter];
        }
    }
    print_case(grid, k);
}

// A row is a line ax + b + y = 0 modulo a prime p, a column is a point, and the letter says how far
// the point is above the line. Two lines share at most one point, so only Z, which stands for all
// greater heights, can have a rectangle. A flaw in the last row gives one to some other letters.
auto plane(bool flawed) {
    return [flawed](Random& random, long long n) {
        const Integers primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59};
        const long long p = *std::ranges::find_if(primes, [n](long long q) { return q * q >= n; });
        const long long k = std::min(p, 26LL);
        const Integers points = random.distinct(n, 0, p * p - 1);
        Grid grid;
        for (const long long line : random.distinct(n, 0, p * p - 1)) {
            const int a = line / p, b = line % p, prime = p;
            std::string& row = grid.emplace_back();
            for (const int point : points) {
                row += kUppercase[std::min((a * (point / prime) + b + point) % prime, 25)];
            }
        }
        for (long long flaws = flawed ? k / 3 + 1 : 0; flaws > 0; --flaws) {
            const long long column = random.integer(0, n - 1);
            grid.back()[column] = kUppercase[random.integer(0, k - 1)];
        }
        print_case(grid, k);
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", uniform(8, 26)},
                     {"few-letters", uniform(1, 4)},
                     {"lone", lone},
                     {"plane", plane(false)},
                     {"flawed-plane", plane(true)}});
}

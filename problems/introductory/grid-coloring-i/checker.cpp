// Checker: accepts any grid in which each tile differs from its old colour and its neighbours.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grids.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const Grid old = read_grid(input, n, m, "ABCD");
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Grid painted = read_grid(from, n, m, "ABCD");
            for (long long r = 0; r < n; ++r) {
                for (long long c = 0; c < m; ++c) {
                    const auto differs_from = [&](char other, const char* name) {
                        if (painted[r][c] != other) return;
                        from.fail("the tile in row " + std::to_string(r + 1) + ", column " +
                                  std::to_string(c + 1) + " has " + name);
                    };
                    differs_from(old[r][c], "its old colour");
                    if (r > 0) differs_from(painted[r - 1][c], "the colour of the tile above");
                    if (c > 0)
                        differs_from(painted[r][c - 1], "the colour of the tile to its left");
                }
            }
        });
    });
}

// Checker: accepts any painting in A, B and C that changes every tile and has no equal neighbours.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grids.hpp"

using namespace toolkit;

void require_no_equal_pair(const Reader& from, const Grid& lines, const std::string& kind) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::ranges::adjacent_find(lines[i]) == lines[i].end()) continue;
        from.fail("two neighbours in " + kind + ' ' + std::to_string(i + 1) + " have one colour");
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const Grid old = read_grid(input, n, m, "ABC");
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Grid painted = read_grid(from, n, m, "ABC");
            for (long long r = 0; r < n; ++r) {
                from.require(std::ranges::equal(painted[r], old[r], std::not_equal_to<>()),
                             "a tile in row " + std::to_string(r + 1) + " has its old colour");
            }
            require_no_equal_pair(from, painted, "row");
            require_no_equal_pair(from, transposed(painted), "column");
        });
    });
}

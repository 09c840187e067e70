// Checker: accepts any moves that remove every coin and are as few as the expected ones.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grids.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const auto coins = cells_with(read_grid(input, n, n, ".o"), 'o');
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long k = from.integer("k", 0, 2 * n);
            std::vector<bool> rows(n), columns(n);
            for (long long move = 0; move < k; ++move) {
                auto& lines = from.integer("the kind of line", 1, 2) == 1 ? rows : columns;
                lines[from.integer("the line's number", 1, n) - 1] = true;
            }
            for (const auto& [row, column] : coins) {
                if (rows[row] || columns[column]) continue;
                from.fail("the coin in row " + std::to_string(row + 1) + ", column " +
                          std::to_string(column + 1) + " remains");
            }
            return k;
        });
    });
}

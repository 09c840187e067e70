// Checker: accepts any choice that meets the totals, holds the coins claimed and is as rich as the
// expected one.
#include "toolkit.hpp"
#include "answers.hpp"
#include "line_totals.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const LineTotals totals = read_line_totals(input, 50);
        const long long n = std::ssize(totals.rows);
        const Integers coins = input.integers("c", n * n);
        check_optimum(answer, output, Best::largest, [&](Reader& from) {
            const long long claimed = from.integer("the total", -1);
            if (claimed == -1) return claimed;
            long long sum = 0;
            for (const auto& [r, c] : cells_with(read_marked_cells(from, totals), 'X')) {
                sum += coins[r * n + c];
            }
            from.require(sum == claimed, "the chosen cells hold " + std::to_string(sum) + " coins");
            return sum;
        });
    });
}

// Validator: n, totals of the rows and of the columns with equal sums, and n rows of coins.
#include "toolkit.hpp"
#include "line_totals.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [a, b] = read_line_totals(in, 50);
        in.require(std::reduce(a.begin(), a.end()) == std::reduce(b.begin(), b.end()),
                   "the sums of a and b differ");
        for (std::size_t r = 0; r < a.size(); ++r) read_sequence(in, std::ssize(a), {"c", 0, 1000});
    });
}
